import { type Campaign, type CampaignTerms, defaultTerms } from "../../core/campaign.ts";
import { prepare } from "../../core/command.ts";
import { defaultItemTerms, type NewItem } from "../../core/item.ts";
import { isRefusal } from "../../core/refusal.ts";
import { sharedCommands } from "../../core/rules/shared-commands.ts";
import { isSuccess } from "../../engine/outcome.ts";
import type { Services } from "../../http/services.ts";
import { actor, addPicture } from "../../ops/demo/pictures.ts";
import type { Demo } from "../../ops/whole-kind.ts";
import { type NewPromoCode, noCodeTerms } from "../../selling/rules/promo-codes.ts";
import { seedShift } from "./box-office/demo.ts";
import { hallPlan, hallSeats } from "./demo-hall.ts";
import { ticketingCommands } from "./rules/commands.ts";
import { emptyLayout } from "./rules/layout.ts";
import { seatingOf } from "./seating.ts";
import { type Show, showsOf } from "./shows.ts";

const title = "Moon River Nights 月河之夜";
const description =
  "Strings, piano and guzheng play music about water and night. Two hours, with an interval.\n\n弦乐、钢琴与古筝，奏一夜江水与月色。演出约两小时，含中场休息。";

const seated = { stock: 0, details: { seated: true } };
const tiers: NewItem[] = [
  { key: "box", name: "Box 包厢", price: 128_000, ...seated },
  { key: "premium", name: "Premium 贵宾", price: 88_000, ...seated },
  { key: "stalls", name: "First 一等", price: 58_000, ...seated },
  { key: "standard", name: "Second 二等", price: 38_000, ...seated },
  { key: "circle", name: "Third 三等", price: 18_000, ...seated },
  { key: "standing", name: "Standing 站票", price: 8000, stock: 120 },
].map((tier) => ({ ...defaultItemTerms, ...tier }));

interface Night {
  readonly title: string;
  readonly terms?: Partial<CampaignTerms>;
  readonly items?: readonly NewItem[];
  readonly codes?: readonly NewPromoCode[];
  readonly namedTickets?: true;
  readonly hasShift?: true;
}

const nights: Night[] = [
  { title: "Moon River Nights: opening 首演" },
  {
    title: "Moon River Nights: encore 加场",
    hasShift: true,
    terms: {
      description: "Students and children pay less.\n学生和儿童可购优惠票。",
      fees: [{ key: "booking", name: "Booking fee 服务费", perUnit: 500 }],
    },
    items: tiers.map((tier) => ({
      ...tier,
      priceTypes: [
        { key: "student", name: "Student 学生票", price: (tier.price * 3) / 4 },
        { key: "child", name: "Child 儿童票", price: tier.price / 2 },
      ],
    })),
  },
  {
    title: "Moon River Nights: finale 收官",
    terms: {
      description: "A presale: enter the code MOON.\n预售场次，请输入预售码 MOON。",
      requiresCode: true,
    },
    codes: [{ ...noCodeTerms, code: "MOON", maxUses: null, unlocks: true }],
    namedTickets: true,
  },
];

const dayMs = 86_400_000;

/** At 19:30 in Shanghai, which keeps one offset all year. */
function eveningOf(instant: number): number {
  return Math.floor(instant / dayMs) * dayMs + 11.5 * 3_600_000;
}

async function findOrAddShow(node: Services): Promise<Show> {
  const found = (await showsOf(node.engine).list(undefined, 1000)).find(
    (show) => show.title === title,
  );
  if (found) return found;
  const poster = await addPicture(node, "poster");
  const operatorAction = { actor, action: "createShow" };
  const show = await showsOf(node.engine).create({ title, description, poster }, operatorAction);
  if (isRefusal(show)) throw new Error(show.detail);
  return show;
}

/** Publishes the nights that are not there yet. They share one layout. */
async function seedShow(node: Services, existing: readonly Campaign[]): Promise<void> {
  const { engine } = node;
  const isMissing = (night: { title: string }): boolean =>
    !existing.some((campaign) => campaign.title === night.title);
  if (!nights.some(isMissing)) return;
  const show = await findOrAddShow(node);
  const input = await seatingOf(engine).stage(emptyLayout, { added: hallSeats(), plan: hallPlan });
  for (const [index, night] of nights.entries()) {
    if (!isMissing(night)) continue;
    const startsAt = eveningOf(engine.clock.now() + (30 + index) * dayMs);
    const terms = {
      ...defaultTerms,
      ...night.terms,
      kind: "ticketing",
      showId: show.id,
      title: night.title,
      pictures: show.poster ? [show.poster] : [],
      currency: "CNY",
      timeZone: "Asia/Shanghai",
      closesAt: startsAt,
      perUserLimit: 6,
      rules: {
        venue: "Riverside Hall 滨江音乐厅",
        startsAt: new Date(startsAt).toISOString(),
        namedTickets: night.namedTickets ?? false,
        transfers: true,
        reEntry: true,
        shopperRefunds: true,
      },
    };
    const created = await engine.createCampaign(terms, night.items ?? tiers, undefined, [
      prepare(ticketingCommands.changeLayout, input),
      prepare(ticketingCommands.addPromoCodes, { codes: night.codes ?? [] }),
      prepare(sharedCommands.setStatus, { status: "published" }),
    ]);
    if (!isSuccess(created)) throw new Error(`The sample "${night.title}" could not be published.`);
    if (night.hasShift) await seedShift(engine, created.result, "standing");
  }
}

export const demo: Demo = { seed: seedShow };
