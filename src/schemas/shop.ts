import Type from "typebox";
import { fields, named, nullable, orNull, text } from "./fields.ts";

export const PictureId = Type.String({
  maxLength: 16,
  description: "An uploaded picture, served at `/v1/pictures/{id}`.",
});

export const ProfileEditIn = fields({
  name: Type.Optional(text(1, 60)),
  logo: Type.Optional(orNull(PictureId)),
  contact: Type.Optional(text(0, 1000)),
  terms: Type.Optional(text(0, 50_000)),
  privacy: Type.Optional(text(0, 50_000)),
  footer: Type.Optional(text(0, 500)),
  icpNumber: Type.Optional(text(0, 60)),
});

export const ProfileOut = named("Profile", {
  name: Type.String(),
  logo: nullable(PictureId),
  contact: Type.String(),
  terms: Type.String(),
  privacy: Type.String(),
  footer: Type.String(),
  icpNumber: Type.String(),
});
