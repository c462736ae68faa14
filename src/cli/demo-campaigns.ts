import type { Services } from "../http/services.ts";
import { samplePromotions } from "../kinds/draw/demo.ts";
import { seedBoards } from "../kinds/tasks/demo.ts";
import { seedShow } from "../kinds/ticketing/demo.ts";
import { actor } from "../ops/demo/pictures.ts";
import { publish, type Sample } from "../ops/demo/sample.ts";
import { listCampaigns } from "../store/campaigns.ts";
import type { Profile } from "../store/shop-profile.ts";

const profile: Partial<Profile> = {
  name: "Rushgate Demo",
  contact:
    "This is a demo: pay with play money, and nothing is charged.\n这是演示站点，使用模拟支付即可，不会扣款。",
  terms:
    "Nothing here is for sale, and no money changes hands. Put your own terms in the console's settings.\n\n本站仅供演示，不销售商品，也不收取费用。请在管理后台的设置中填写您的销售条款。",
  privacy:
    "What you type stays in the demo's data folder. Put your own notice in the console's settings.\n\n您填写的信息只保存在演示数据目录中。请在管理后台的设置中填写您的隐私政策。",
  footer: "A sample shop · 示例店铺",
};

function samples(now: number): Sample[] {
  return [
    {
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

/** Publishes the samples that are not there yet, and returns the id of the one to try first. */
export async function seedDemo(node: Services): Promise<string> {
  const { engine, shopProfile } = node;
  const existing = await engine.store.read((session) => listCampaigns(session, { limit: 1000 }));
  // Only at the first start, so that settings changed in the console survive a restart.
  if (existing.length === 0) await shopProfile.edit(profile, { actor, action: "editShop" });
  await seedBoards(node, existing);
  await seedShow(node, existing);
  let id = "";
  for (const sample of [...samplePromotions, ...samples(engine.clock.now())]) {
    id =
      existing.findLast(({ title }) => title === sample.title)?.id ?? (await publish(node, sample));
  }
  return id;
}
