import { type Campaign, defaultTerms } from "../../core/campaign.ts";
import { defaultItemTerms, type NewItem } from "../../core/item.ts";
import { sharedCommands } from "../../core/rules/shared-commands.ts";
import type { NewCampaign } from "../../engine/create-campaign.ts";
import { isSuccess, type Outcome } from "../../engine/outcome.ts";
import type { Services } from "../../http/services.ts";
import { addPicture } from "./pictures.ts";

/** Its pictures are the names of files in pictures/. */
export type Sample = Pick<NewCampaign, "kind" | "title" | "currency" | "timeZone"> &
  Partial<NewCampaign> & {
    readonly items: readonly (Pick<NewItem, "key" | "name" | "price" | "stock"> &
      Partial<NewItem>)[];
    /** Runs on the draft. */
    finish?(node: Services, id: string): Promise<Outcome>;
  };

/** Publishes those that are not there yet. */
export async function publishSamples(
  node: Services,
  existing: readonly Campaign[],
  samples: readonly Sample[],
): Promise<void> {
  for (const sample of samples) {
    const isThere = existing.some(({ title }) => title === sample.title);
    if (!isThere && !isSuccess(await publish(node, sample)))
      throw new Error(`The sample "${sample.title}" could not be published.`);
  }
}

async function publish(node: Services, { items, finish, ...terms }: Sample): Promise<Outcome> {
  const { engine } = node;
  const pictures = await Promise.all((terms.pictures ?? []).map((name) => addPicture(node, name)));
  const newItems = items.map(async ({ picture, ...item }) => ({
    ...defaultItemTerms,
    ...item,
    picture: picture ? await addPicture(node, picture) : null,
  }));
  const created = await engine.createCampaign(
    { ...defaultTerms, ...terms, pictures },
    await Promise.all(newItems),
  );
  if (!isSuccess(created)) return created;
  const finished = (await finish?.(node, created.result)) ?? created;
  if (!isSuccess(finished)) return finished;
  return engine.manage(created.result, sharedCommands.setStatus, { status: "published" });
}
