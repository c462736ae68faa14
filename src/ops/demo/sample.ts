import { randomInt } from "node:crypto";
import { defaultTerms } from "../../core/campaign.ts";
import { defaultItemTerms, type NewItem } from "../../core/item.ts";
import { randomCharacters } from "../../core/order-number.ts";
import type { NewCampaign } from "../../engine/create-campaign.ts";
import { isSuccess } from "../../engine/outcome.ts";
import type { Services } from "../../http/services.ts";
import { codeImporter } from "../../kinds/draw/import-codes.ts";
import { findCampaign } from "../../store/campaigns.ts";
import { actor, addPicture } from "./pictures.ts";

/** Its pictures are the names of files in demo-pictures/. */
export type Sample = Pick<NewCampaign, "title" | "currency" | "timeZone"> &
  Partial<NewCampaign> & {
    readonly items: readonly (Pick<NewItem, "key" | "name" | "price" | "stock"> &
      Partial<NewItem>)[];
    /** How many codes to make up for a draw's prize that is a code. */
    readonly codes?: number;
  };

/** Returns the campaign's id. */
export async function publish(node: Services, { items, codes, ...terms }: Sample): Promise<string> {
  const { engine } = node;
  const pictures = await Promise.all((terms.pictures ?? []).map((name) => addPicture(node, name)));
  const newItems = items.map(async ({ picture, ...item }) => ({
    ...defaultItemTerms,
    ...item,
    picture: picture ? await addPicture(node, picture) : null,
  }));
  const created = await engine.createCampaign(
    { ...defaultTerms, kind: "sale", ...terms, pictures },
    await Promise.all(newItems),
  );
  if (isSuccess(created) && (!codes || (await importCodes(node, created.result, codes)))) {
    const published = await engine.manage(created.result, "setStatus", { status: "published" });
    if (isSuccess(published)) return created.result;
  }
  throw new Error(`The sample "${terms.title}" could not be published.`);
}

async function importCodes(services: Services, id: string, count: number): Promise<boolean> {
  const campaign = await services.engine.store.read((session) => findCampaign(session, id));
  if (!campaign) return false;
  const rows = Array.from({ length: count }, (_, index) => ({
    line: index + 1,
    code: `DEMO-${randomCharacters(randomInt)}`,
  }));
  const deed = { actor, action: "importCodes" };
  return isSuccess(await codeImporter.apply(rows, { services, campaign, deed, onSaved() {} }));
}
