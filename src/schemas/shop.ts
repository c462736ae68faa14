import Type from "typebox";
import { checked, fields, named, nullable, orNull, text } from "./fields.ts";

export const PictureId = Type.String({
  maxLength: 16,
  description: "An uploaded picture, served at `/v1/pictures/{id}`.",
});

export const ProfileEditIn = fields({
  name: Type.Optional(text(1, 60)),
  logo: Type.Optional(orNull(PictureId)),
  colour: Type.Optional(
    checked(
      Type.String({ description: "Of mails and PDFs, as `#rrggbb`." }),
      (colour) => /^#[0-9a-f]{6}$/i.test(colour),
      "must be a colour such as #c4291c",
    ),
  ),
  seller: Type.Optional(
    fields({
      name: Type.Optional(text(0, 200, { description: "The legal name, for receipts." })),
      address: Type.Optional(text(0, 500)),
      taxNumber: Type.Optional(text(0, 60)),
      contact: Type.Optional(text(0, 200)),
    }),
  ),
  contact: Type.Optional(text(0, 1000)),
  terms: Type.Optional(text(0, 50_000)),
  privacy: Type.Optional(text(0, 50_000)),
  footer: Type.Optional(text(0, 500)),
  icpNumber: Type.Optional(text(0, 60)),
});

export const ProfileOut = named("Profile", {
  name: Type.String(),
  logo: nullable(PictureId),
  colour: Type.String(),
  seller: Type.Object({
    name: Type.String(),
    address: Type.String(),
    taxNumber: Type.String(),
    contact: Type.String(),
  }),
  contact: Type.String(),
  terms: Type.String(),
  privacy: Type.String(),
  footer: Type.String(),
  icpNumber: Type.String(),
});
