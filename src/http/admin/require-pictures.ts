import { Refused, refuseFields } from "../../core/refusal.ts";
import type { Pictures } from "../../store/pictures.ts";

interface NamesPictures {
  readonly logo?: string | null;
  readonly poster?: string | null;
  readonly picture?: string | null;
  readonly pictures?: readonly string[];
  readonly items?: readonly { readonly picture?: string | null }[];
}

/** Refuses a body that names a picture which no operator uploaded, or which has been deleted. */
export async function requirePictures(pictures: Pictures, body: NamesPictures): Promise<void> {
  const named = [
    { field: "logo", id: body.logo },
    { field: "poster", id: body.poster },
    { field: "picture", id: body.picture },
    ...(body.pictures ?? []).map((id, index) => ({ field: `pictures[${index}]`, id })),
    ...(body.items ?? []).map((item, index) => ({
      field: `items[${index}].picture`,
      id: item.picture,
    })),
  ];
  const kept = new Set(await pictures.keepPublic(named.flatMap(({ id }) => id ?? [])));
  const errors = named
    .filter(({ id }) => typeof id === "string" && !kept.has(id))
    .map(({ field }) => ({
      field,
      message:
        "must be the id of a picture that an operator uploaded; one that is unused for a day is deleted",
    }));
  if (errors.length > 0) throw new Refused(refuseFields(errors));
}
