import type { Sample } from "../../ops/demo/sample.ts";
import { prizeDraw } from "./rules/commands.ts";

const bargain: Sample = {
  kind: "bargain",
  title: "好友砍价 · Kettle and mug",
  description:
    "Start a bargain, and friends cut its price. To be your own friend, open its link in a private window and sign in as a guest. Each new guest can help once.\n发起砍价后，在无痕窗口打开链接并以访客身份登录，即可帮自己砍一刀。每位新访客可帮砍一次。",
  pictures: ["kitchen"],
  currency: "CNY",
  timeZone: "Asia/Shanghai",
  perUserLimit: 2,
  rules: { curve: { firstHelps: 1, sharePercent: 60 }, buyEarly: true },
  items: [
    {
      key: "kettle",
      picture: "kettle",
      name: "手冲壶 Pour-over kettle",
      price: 19_900,
      stock: 50,
      details: { floorPrice: 9900, cuts: 3 },
    },
    {
      key: "mug",
      picture: "mug",
      name: "马克杯 Stoneware mug",
      price: 3900,
      stock: 100,
      details: { floorPrice: 990, cuts: 2 },
    },
  ],
};

/** The odds are generous, so that nearly everyone wins something with a day's chances. */
const draw: Sample = {
  ...prizeDraw.defaults,
  kind: "draw",
  title: "幸运抽奖 · Lucky draw",
  description:
    "Five chances a day and up to three wins. After those, a winning roll gives a tea sample.\n每天 5 次机会，每人最多中奖 3 次，之后再抽中可得试饮装。",
  pictures: ["gifts"],
  currency: "CNY",
  timeZone: "Asia/Shanghai",
  rules: { chancesPerDay: 5, maxWinsPerUser: 3, consolation: "sample" },
  codes: 300,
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

export const samplePromotions: readonly Sample[] = [draw, bargain];
