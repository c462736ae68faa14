import type { Campaign } from "../../core/campaign.ts";
import type { Services } from "../../http/services.ts";
import { listCampaigns } from "../../store/campaigns.ts";
import type { Profile } from "../../store/shop-profile.ts";
import type { Demo } from "../whole-kind.ts";
import { actor } from "./pictures.ts";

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

/** Publishes the samples that are not there yet, and returns the id of the one to try first. */
export async function seedDemo(node: Services, demos: readonly Demo[]): Promise<string> {
  const { engine, shopProfile } = node;
  const list = (): Promise<Campaign[]> =>
    engine.store.read((session) => listCampaigns(session, { limit: 1000 }));
  const existing = await list();
  // Only at the first start, so that settings changed in the console survive a restart.
  if (existing.length === 0) await shopProfile.edit(profile, { actor, action: "editShop" });
  // The shop shows the newest first.
  for (const demo of demos.toReversed()) await demo.seed(node, existing);
  const isToured = ({ title }: Campaign): boolean =>
    demos.some(({ tourTitle }) => tourTitle === title);
  return (await list()).findLast(isToured)?.id ?? "";
}
