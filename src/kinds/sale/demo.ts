import type { Round } from "../../core/selling-terms.ts";
import { publishSamples, type Sample } from "../../ops/demo/sample.ts";
import type { Demo } from "../../ops/whole-kind.ts";
import { sellingCommands } from "../../selling/rules/commands.ts";
import { noCodeTerms } from "../../selling/rules/promo-codes.ts";

const [minuteMs, dayMs] = [60_000, 86_400_000];

// White is not made in size 44, so that the picker has something to grey out.
const runners = [
  { key: "black-42", colour: "Black 黑", size: "42" },
  { key: "black-43", colour: "Black 黑", size: "43" },
  { key: "black-44", colour: "Black 黑", size: "44" },
  { key: "white-42", colour: "White 白", size: "42" },
  { key: "white-43", colour: "White 白", size: "43" },
].map(({ key, colour, size }) => ({
  key,
  picture: "sneaker",
  name: `Runner 跑鞋, ${colour}, ${size}`,
  product: "runner",
  options: { "Colour 颜色": colour, "Size 尺码": size },
  price: 12_900,
  listPrice: 18_000,
  stock: 12,
}));

/** One is on, one is soon, and the last stays open for whoever comes back to the demo. */
function roundsFrom(now: number): Round[] {
  const start = now - (now % minuteMs);
  const release = Object.fromEntries(runners.map(({ key }) => [key, 4]));
  return [
    { opensAt: start, closesAt: start + 10 * minuteMs, release },
    { opensAt: start + 12 * minuteMs, closesAt: start + 60 * minuteMs, release },
    { opensAt: start + 62 * minuteMs, closesAt: start + 365 * dayMs, release },
  ];
}

const teaCodes = [
  { ...noCodeTerms, code: "TEA20", maxUses: null, amountOff: 2000, items: ["longjing"] },
];

function samples(now: number): Sample[] {
  const inDays = (days: number): number => now - (now % minuteMs) + days * dayMs;
  return [
    {
      kind: "sale",
      title: "Studio mug 手作杯",
      description:
        "It goes on sale soon. Set a reminder, and be told ten minutes before.\n即将开售，设置提醒后会提前十分钟通知您。",
      pictures: ["mug"],
      currency: "USD",
      timeZone: "America/New_York",
      opensAt: inDays(30),
      items: [{ key: "mug", picture: "mug", name: "Mug 马克杯", price: 3200, stock: 40 }],
    },
    {
      kind: "sale",
      title: "Signed runners 签名款抽签",
      description:
        "Enter once, at any time. To see the draw now, bring the close of entries forward in the console.\n报名不分先后，每人一次。想立即看到抽签结果，可在管理后台提前报名截止时间。",
      pictures: ["sneaker"],
      currency: "USD",
      timeZone: "America/New_York",
      ballot: { entriesCloseAt: inDays(30), offerSeconds: 600, reviewSeconds: 0, beacon: false },
      items: [
        { key: "signed", picture: "sneaker", name: "Signed pair 签名款", price: 24_900, stock: 2 },
      ],
    },
    {
      kind: "sale",
      title: "Midnight sneakers",
      description:
        "Released in three rounds, and one pair per person over all of them.\n分三场发售，每人合计限购一双。",
      pictures: ["sneakers"],
      currency: "USD",
      timeZone: "America/New_York",
      rules: { requiresAddress: true },
      products: [{ key: "runner", name: "Runner 跑鞋" }],
      rounds: roundsFrom(now),
      shipping: { price: 800 },
      tax: { name: "Sales tax 销售税", ratePpm: 88_750, included: false },
      items: runners,
    },
    {
      kind: "sale",
      title: "新茶秒杀 · Spring tea",
      description:
        "每人限购三件，满 ¥150 包邮（新疆、西藏除外）。优惠码 TEA20 立减 ¥20。礼盒已售罄，可以候补；在管理后台补货后即可轮到您。\nUp to three per person. Shipping is free from ¥150, except to Xinjiang and Tibet. The code TEA20 takes ¥20 off. The gift box is gone: join its waiting list, and restock it in the console to get an offer.",
      pictures: ["tea"],
      currency: "CNY",
      timeZone: "Asia/Shanghai",
      perUserLimit: 3,
      rules: { requiresAddress: true },
      shipping: {
        price: 1200,
        perExtraUnit: 200,
        freeFrom: 15_000,
        regions: [{ names: ["新疆", "西藏", "Xinjiang", "Tibet"], price: 2500, freeFrom: null }],
      },
      tax: { name: "增值税 VAT", ratePpm: 130_000, included: true },
      waitlist: { offerSeconds: 600 },
      finish: ({ engine }, id) =>
        engine.manage(id, sellingCommands.addPromoCodes, { codes: teaCodes }),
      items: [
        {
          key: "longjing",
          picture: "tea-tin",
          name: "龙井 100 g",
          price: 9900,
          listPrice: 19_800,
          stock: 200,
        },
        {
          key: "sample",
          picture: "tea-sample",
          name: "试饮装 Sample",
          price: 0,
          stock: 50,
          perUserLimit: 1,
        },
        { key: "gift-box", picture: "tea", name: "礼盒 Gift box", price: 29_900, stock: 0 },
      ],
    },
    {
      kind: "sale",
      title: "Phone drop",
      description: "One per person. An unpaid order is released after five minutes.",
      pictures: ["phones", "phones-pair"],
      currency: "CNY",
      timeZone: "Asia/Shanghai",
      items: [
        {
          key: "black",
          picture: "phone-black",
          name: "Black, 256 GB",
          price: 399_900,
          listPrice: 499_900,
          stock: 100,
        },
        {
          key: "gold",
          picture: "phone-gold",
          name: "Gold, 1 TB",
          price: 599_900,
          listPrice: 799_900,
          stock: 1,
        },
      ],
    },
  ];
}

export const demo: Demo = {
  seed: (node, existing) => publishSamples(node, existing, samples(node.engine.clock.now())),
  tourTitle: "Phone drop",
};
