import { randomInt } from "node:crypto";
import { randomCharacters } from "../../core/order-number.ts";
import type { Outcome } from "../../engine/outcome.ts";
import { readCampaign } from "../../http/admin/read-campaign.ts";
import type { Services } from "../../http/services.ts";
import { actor } from "../../ops/demo/pictures.ts";
import { publishSamples, type Sample } from "../../ops/demo/sample.ts";
import type { Demo } from "../../ops/whole-kind.ts";
import { codeImporter } from "./import-codes.ts";
import { drawRulebook } from "./rules/commands.ts";

/** The odds are generous, so that nearly everyone wins something with a day's chances. */
const sample: Sample = {
  ...drawRulebook.defaults,
  kind: "draw",
  title: "幸运抽奖 · Lucky draw",
  description:
    "Five chances a day and up to three wins. After those, a winning roll gives a tea sample.\n每天 5 次机会，每人最多中奖 3 次，之后再抽中可得试饮装。",
  pictures: ["gifts"],
  currency: "CNY",
  timeZone: "Asia/Shanghai",
  rules: { chancesPerDay: 5, maxWinsPerUser: 3, consolation: "sample" },
  finish: importCodes,
  items: [
    {
      key: "phone",
      picture: "phone-gold",
      name: "手机 Phone",
      price: 399_900,
      stock: 1,
      details: { oddsPpm: 1000 },
    },
    {
      key: "tea",
      picture: "tea-tin",
      name: "龙井 Tea tin",
      price: 9900,
      stock: 60,
      details: { oddsPpm: 50_000, daily: { perDay: 2, carryOver: true } },
    },
    {
      key: "mug",
      picture: "mug",
      name: "马克杯 Mug",
      price: 3900,
      stock: 150,
      details: { oddsPpm: 150_000 },
    },
    {
      key: "voucher",
      picture: "voucher",
      name: "¥20 券 Voucher",
      price: 2000,
      stock: 0,
      details: { oddsPpm: 300_000, delivery: "code" },
    },
    {
      key: "sample",
      picture: "tea-sample",
      name: "试饮装 Tea sample",
      price: 300,
      stock: 1000,
      details: { oddsPpm: 100_000 },
    },
  ],
};

async function importCodes(services: Services, id: string): Promise<Outcome> {
  const campaign = await readCampaign(services.engine, id);
  const rows = Array.from({ length: 300 }, (_, index) => ({
    line: index + 1,
    code: `DEMO-${randomCharacters(randomInt)}`,
  }));
  const operatorAction = { actor, action: "importCodes" };
  return codeImporter.apply(rows, { services, campaign, operatorAction, onSaved() {} });
}

export const demo: Demo = { seed: (node, existing) => publishSamples(node, existing, [sample]) };
