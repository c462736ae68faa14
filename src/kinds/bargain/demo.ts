import { publishSamples, type Sample } from "../../ops/demo/sample.ts";
import type { Demo } from "../../ops/whole-kind.ts";

const sample: Sample = {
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

export const demo: Demo = { seed: (node, existing) => publishSamples(node, existing, [sample]) };
