import Type from "typebox";
import type { Kinds } from "../core/kinds.ts";
import { NewCampaignIn } from "../schemas/campaign.ts";
import { choice, namedFields } from "../schemas/fields.ts";
import { hasField } from "../schemas/foreign-fields.ts";
import { NewItemIn } from "../schemas/item.ts";
import type { KindApi } from "../schemas/kind-api.ts";
import { kindFields } from "../schemas/kind-slots.ts";

/**
 * A new campaign as the document shows it: each kind with its own rules and item fields. The route
 * checks one shape for all, so that its refusal can name a field of another kind.
 */
export function newCampaignByKind(kinds: Kinds<KindApi>): object {
  const slot = kindFields("newItem");
  const shared = Object.entries(NewItemIn.properties).filter(([name]) => !(name in slot));
  const oneOf = kinds.all.map((kind) => {
    const {
      name,
      fields: { rules, newItem },
    } = kind;
    const own = (properties: [string, Type.TSchema][]): Type.TProperties =>
      Object.fromEntries(properties.filter(([field]) => hasField(kind, field)));
    const title = name.replace(/(?:^|[\W_]+)(\w)/g, (_, first: string) => first.toUpperCase());
    const item = namedFields(`New${title}Item`, { ...own(shared), ...newItem });
    return namedFields(`New${title}Campaign`, {
      ...own(Object.entries(NewCampaignIn.properties)),
      kind: choice([name]),
      rules: Type.Optional(namedFields(`${title}Rules`, rules)),
      items: { ...NewCampaignIn.properties.items, items: item },
    });
  });
  return { title: "NewCampaign", oneOf };
}
