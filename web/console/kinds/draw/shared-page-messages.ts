// What this kind adds to the shared pages: imports, the log, webhooks and so on.
export const en = {
  operatorAction: {
    grantChances: "Granted or revoked chances",
    givePrize: "Gave a prize",
    importCodes: "Imported prize codes",
    importChances: "Imported chances",
    exportDraws: "Exported draws",
  },
  warning: {
    unlimited_chances: "Chances have no limit, so one person can draw until every prize is gone.",
    no_codes: "{item} has no codes, so nobody can win it. Import its codes.",
  },
  importOf: {
    codes: "Import codes",
    chances: "Import chances",
  },
  importLead: {
    codes:
      "One row for each code, with its prize if several take codes. Once imported, a code is shown only to its winner.",
    chances:
      "One row for each grant. A negative number revokes, and a reference counts once for each person.",
  },
  column: {
    oddsPpm: "Wins per million draws",
    cardNumber: "Card number",
    userId: "Person",
    chances: "Chances",
    reference: "Reference",
    reason: "Reason",
  },
  cause: {
    codeImported: "This code has already been imported.",
    codeIssued: "The draw {value} has given this code to a winner.",
    codeInOtherDraw: "The draw {value} can still issue this code. Close or delete it first.",
    noCodePrize: "Give the key or the name of one prize that is a code.",
    sheetImported:
      "This sheet has already been imported. To grant again, give each row a new reference.",
  },
  detail: {
    oddsPpm: "Wins per million draws",
    delivery: "Delivery",
    daily: "Daily release",
    chances: "Chances",
    prize: "Prize",
  },
  event: {
    prize: { won: "A prize is won or given" },
  },
  problem: {
    no_chances: "This person has no chances left.",
  },
  refusal: {
    no_chances: "No chances left",
  },
  people: {
    noDraws: "There is no draw to choose.",
  },
};

export const zh: typeof en = {
  operatorAction: {
    grantChances: "发放或收回抽奖次数",
    givePrize: "补发奖品",
    importCodes: "导入兑换码",
    importChances: "导入抽奖次数",
    exportDraws: "导出抽奖记录",
  },
  warning: {
    unlimited_chances: "抽奖次数没有上限，一个人就能抽完所有奖品。",
    no_codes: "{item} 还没有兑换码，无人能够抽中。请先导入兑换码。",
  },
  importOf: {
    codes: "导入兑换码",
    chances: "导入抽奖次数",
  },
  importLead: {
    codes: "每行一个兑换码；有多个兑换码奖品时请注明奖品。导入后只有中奖者能看到兑换码。",
    chances: "每行一条发放记录，负数表示收回。同一用户的同一凭证号只计一次。",
  },
  column: {
    oddsPpm: "每百万次中奖数",
    cardNumber: "卡号",
    userId: "用户",
    chances: "次数",
    reference: "凭证号",
    reason: "原因",
  },
  cause: {
    codeImported: "该兑换码已导入过。",
    codeIssued: "该兑换码已由抽奖 {value} 发给中奖者。",
    codeInOtherDraw: "抽奖 {value} 仍可能发出该兑换码，请先结束或删除该抽奖。",
    noCodePrize: "请填写一个兑换码奖品的编码或名称。",
    sheetImported: "该表格已导入过。如需再次发放，请为每行填写新的凭证号。",
  },
  detail: {
    oddsPpm: "每百万次中奖数",
    delivery: "发放方式",
    daily: "按天投放",
    chances: "抽奖次数",
    prize: "奖品",
  },
  event: {
    prize: { won: "中奖或补发奖品" },
  },
  problem: {
    no_chances: "此人的抽奖次数已用完。",
  },
  refusal: {
    no_chances: "抽奖次数已用完",
  },
  people: {
    noDraws: "没有可选的抽奖活动。",
  },
};
