import { publishSamples, type Sample } from "../../ops/demo/sample.ts";
import type { Demo } from "../../ops/whole-kind.ts";

function samples(now: number): Sample[] {
  return [
    {
      kind: "sale",
      title: "Midnight sneakers",
      description: "Opens ten minutes after the demo is first started.",
      pictures: ["sneakers"],
      currency: "USD",
      timeZone: "America/New_York",
      opensAt: now + 600_000,
      items: [
        {
          key: "us-9",
          picture: "sneaker",
          name: "Runner, US 9",
          price: 12_900,
          listPrice: 18_000,
          stock: 12,
        },
        {
          key: "us-10",
          picture: "sneaker",
          name: "Runner, US 10",
          price: 12_900,
          listPrice: 18_000,
          stock: 12,
        },
      ],
    },
    {
      kind: "sale",
      title: "新茶秒杀 · Spring tea",
      description: "Up to three per person, delivered.",
      pictures: ["tea"],
      currency: "CNY",
      timeZone: "Asia/Shanghai",
      perUserLimit: 3,
      rules: { requiresAddress: true },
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
          name: "试饮装 Free sample",
          price: 0,
          stock: 50,
          perUserLimit: 1,
        },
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
