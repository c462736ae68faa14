import { translatorOf } from "../messages/translate.ts";

const en = {
  check: {
    title: "Check the draw",
    lead: "Every rank comes from a secret seed and a digest of all the entries. The commitment fixed the seed before anyone entered, and the seed is shown after the draw.",
    commitment: "Commitment",
    noted: "Noted by this browser, {time}",
    digest: "Digest of the entries",
    digestOf: "Digest of {count} entry | Digest of {count} entries",
    unsealed: "Published when the entries are sealed",
    beacon: "Public beacon",
    noBeacon: "Not used in this ballot",
    round: "Signature of drand round {round}, {time}",
    unsigned: "Not received yet",
    seed: "Seed",
    secret: "Secret until the draw",
    early: "You can check the ranks here after the draw.",
    rank: "Check my rank",
    signIn: "Sign in to check your rank",
    list: "Check the whole list",
    progress: "{count} checked…",
    save: "Save the record",
    limits:
      "This cannot show that every entry is a different person, or that exclusions were fair.",
    foreseeable:
      "With no beacon, someone who can read the shop’s database could foresee the ranks.",
  },
  passed: {
    title: "The check passed.",
    noted: "The seed matches the commitment, which this browser noted while entries were open.",
    unnoted:
      "The seed matches the commitment. This browser noted none while entries were open, so it cannot tell whether that has changed.",
    beacon: "The beacon’s signature is genuine.",
    lateSeal:
      "The beacon’s signature is genuine. The entries were sealed after it was published, so it does not prove that they were fixed.",
    rank: "Your rank works out as {rank}, as the shop says.",
    noEntry: "You had no entry in this draw.",
    list: "The digest matches, and there were no entries. | The digest matches the one entry, and its rank is right. | The digest matches all {count} entries, and every rank is right.",
    position: "Your entry came number {position} of {count}, over all items.",
  },
  fault: {
    title: "Mismatch. Check the whole list, save the record, and show it to the shop.",
    changed: "The commitment is not the one that this browser noted while entries were open.",
    commitment: "The seed does not match the commitment.",
    signature: "The beacon’s signature is not genuine.",
    ownRank: "Your rank does not follow from the seed.",
    digest: "The listed entries do not match the digest.",
    ranks: "Some ranks do not follow from the seed.",
    passedOver:
      "Someone is still waiting, though an offer that would have fitted them went to a worse rank.",
    missing: "Your entry is not in the list.",
  },
};

const zhCN: typeof en = {
  check: {
    title: "验证抽签",
    lead: "每个签号都由保密的种子和全部报名的摘要算出。承诺值在报名开始前就锁定了种子，种子在开签后公开。",
    commitment: "承诺值",
    noted: "本浏览器于 {time} 记录",
    digest: "报名摘要",
    digestOf: "{count} 条报名的摘要",
    unsealed: "名单封存后公布",
    beacon: "公开信标",
    noBeacon: "本次抽签未使用",
    round: "drand 第 {round} 轮的签名，{time}",
    unsigned: "尚未获取",
    seed: "种子",
    secret: "开签后公开",
    early: "开签后可在此验证签号。",
    rank: "验证我的签号",
    signIn: "登录后验证签号",
    list: "验证全部名单",
    progress: "已验证 {count} 条…",
    save: "保存记录",
    limits: "验证无法证明每条报名都来自不同的人，也无法证明排除是否公正。",
    foreseeable: "未使用信标时，能读取商家数据库的人可能预知签号。",
  },
  passed: {
    title: "验证通过。",
    noted: "种子与承诺值一致，承诺值也与本浏览器在报名期间记录的一致。",
    unnoted: "种子与承诺值一致。本浏览器未在报名期间记录承诺值，无法判断它是否被更改过。",
    beacon: "信标签名真实有效。",
    lateSeal: "信标签名真实有效，但名单封存晚于信标公布，无法据此证明名单事先已确定。",
    rank: "算得您的签号为 {rank}，与商家公布的一致。",
    noEntry: "您没有参加本次抽签。",
    list: "摘要与全部 {count} 条报名一致，所有签号均正确。",
    position: "在全部 {count} 条报名中（不分款式），您排第 {position} 位。",
  },
  fault: {
    title: "验证不一致。请验证全部名单，保存记录并联系商家。",
    changed: "承诺值与本浏览器在报名期间记录的不同。",
    commitment: "种子与承诺值不符。",
    signature: "信标签名无效。",
    ownRank: "您的签号并非由种子算出。",
    digest: "名单与摘要不符。",
    ranks: "部分签号并非由种子算出。",
    passedOver: "有人仍在等待，而本可分配给他们的库存给了签号更靠后的人。",
    missing: "名单中没有您的报名。",
  },
};

/** Like `t`, for the words that only the check of a ballot loads. */
export const say = translatorOf({ en, "zh-CN": zhCN });
