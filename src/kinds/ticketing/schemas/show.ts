import Type, { type Static } from "typebox";
import { CampaignOut } from "../../../schemas/campaign.ts";
import { fields, InstantOut, iso, named, nullable, orNull, text } from "../../../schemas/fields.ts";
import type { Presenter } from "../../../schemas/presenter.ts";
import { PictureId } from "../../../schemas/shop.ts";
import type { Programme, Show } from "../shows.ts";

const title = text(1, 200);
const optional = {
  description: Type.Optional(text(0, 10_000)),
  poster: Type.Optional(orNull(PictureId)),
};

export const NewShowIn = fields({ title, ...optional });
export const ShowEditIn = fields({ title: Type.Optional(title), ...optional });

export const ShowOut = named("Show", {
  id: Type.String(),
  title: Type.String(),
  description: Type.String(),
  poster: nullable(PictureId),
  createdAt: InstantOut,
});

export const ProgrammeOut = named("Programme", {
  ...ShowOut.properties,
  performances: Type.Array(CampaignOut, {
    description: "By their start. The 200 that were made last.",
  }),
});

export function presentShow(show: Show): Static<typeof ShowOut> {
  return { ...show, createdAt: iso(show.createdAt) };
}

export function presentProgramme(
  present: Presenter,
  programme: Programme,
  isTrusted = false,
): Static<typeof ProgrammeOut> {
  return {
    ...presentShow(programme),
    performances: programme.performances.map(([campaign, items]) =>
      present.campaign(campaign, items, isTrusted),
    ),
  };
}
