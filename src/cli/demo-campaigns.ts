import { defaultTerms } from "../domain/campaign.ts";
import { defaultItemTerms, type NewItem } from "../domain/item.ts";
import type { NewCampaign } from "../engine/create-campaign.ts";
import type { Engine } from "../engine/engine.ts";
import { isSuccess } from "../engine/outcome.ts";
import { listCampaigns } from "../store/campaigns.ts";

type Sample = Pick<NewCampaign, "title" | "currency" | "timeZone"> &
  Partial<NewCampaign> & {
    readonly items: readonly (Pick<NewItem, "key" | "name" | "price" | "stock"> &
      Partial<NewItem>)[];
  };

function samples(now: number): Sample[] {
  return [
    {
      title: "Midnight sneakers",
      description: "Opens ten minutes after the demo is first started.",
      currency: "USD",
      timeZone: "America/New_York",
      opensAt: now + 600_000,
      items: [
        { key: "us-9", name: "Runner, US 9", price: 12_900, listPrice: 18_000, stock: 12 },
        { key: "us-10", name: "Runner, US 10", price: 12_900, listPrice: 18_000, stock: 12 },
      ],
    },
    {
      title: "新茶秒杀 · Spring tea",
      description: "Up to three per person, delivered.",
      currency: "CNY",
      timeZone: "Asia/Shanghai",
      perUserLimit: 3,
      rules: { requiresAddress: true },
      items: [
        { key: "longjing", name: "龙井 100 g", price: 9900, listPrice: 19_800, stock: 200 },
        { key: "sample", name: "试饮装 Free sample", price: 0, stock: 50, perUserLimit: 1 },
      ],
    },
    {
      title: "Phone drop",
      description: "One per person. An unpaid order is released after five minutes.",
      currency: "CNY",
      timeZone: "Asia/Shanghai",
      items: [
        { key: "black", name: "Black, 256 GB", price: 399_900, listPrice: 499_900, stock: 100 },
        { key: "gold", name: "Gold, 1 TB", price: 599_900, listPrice: 799_900, stock: 1 },
      ],
    },
  ];
}

/** Publishes the samples that are not there yet, and returns the id of the one to try first. */
export async function seedDemo(engine: Engine): Promise<string> {
  const existing = await engine.store.read((session) => listCampaigns(session, { limit: 1000 }));
  let id = "";
  for (const sample of samples(engine.clock.now())) {
    id =
      existing.findLast(({ title }) => title === sample.title)?.id ??
      (await publish(engine, sample));
  }
  return id;
}

async function publish(engine: Engine, { items, ...terms }: Sample): Promise<string> {
  const created = await engine.createCampaign(
    { ...defaultTerms, kind: "sale", ...terms },
    items.map((item) => ({ ...defaultItemTerms, ...item })),
  );
  if (isSuccess(created)) {
    const published = await engine.manage(created.result, "setStatus", { status: "published" });
    if (isSuccess(published)) return created.result;
  }
  throw new Error(`The sample "${terms.title}" could not be published.`);
}
