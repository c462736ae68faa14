export const en = {
  kind: {
    label: "Kind of campaign",
    sale: "Flash sale",
    ticketing: "Performance",
  },
  kindHint: {
    sale: "Limited stock of goods, first come, first served.",
    ticketing: "Tickets for one night, standing or seated, checked at the door.",
  },
  kindCard: {
    sale: "Delivery",
    ticketing: "The performance",
  },
  rule: {
    requiresAddress: "Ask for a delivery address",
    venue: "Venue",
    startsAt: "Starts",
    startsAtHint: "Sales close then, unless you give a closing time.",
    namedTickets: "Named tickets",
    namedTicketsHint: "Each ticket needs a name and an identity document: one ticket per document.",
  },
  tiers: {
    tab: "Tiers",
    item: "Tier",
    nth: "Tier {n}",
    add: "Add a tier",
    edit: "Edit tier",
    remove: "Remove tier",
    name: "Tier name",
    import: "Import tiers",
    placing: "Standing or seated",
    seated: "Seated",
    hasSeats: "This tier has seats. Remove their sections first.",
    seatedHint: "Its stock is its seats, which are added on the Seats tab.",
  },
};

export const zh: typeof en = {
  kind: {
    label: "活动类型",
    sale: "限量抢购",
    ticketing: "演出场次",
  },
  kindHint: {
    sale: "限量商品，先到先得。",
    ticketing: "一个场次的站票或座票，凭票入场。",
  },
  kindCard: {
    sale: "配送",
    ticketing: "场次信息",
  },
  rule: {
    requiresAddress: "下单时必须填写收货地址",
    venue: "场馆",
    startsAt: "开演时间",
    startsAtHint: "未填写结束时间时，开演即停售。",
    namedTickets: "实名制",
    namedTicketsHint: "每张票须填写姓名和证件号，一证一票。",
  },
  tiers: {
    tab: "票档",
    item: "票档",
    nth: "票档 {n}",
    add: "添加票档",
    edit: "编辑票档",
    remove: "移除票档",
    name: "票档名称",
    import: "导入票档",
    placing: "站票或座票",
    seated: "座票",
    hasSeats: "该票档还有座位，请先删除相应的区域。",
    seatedHint: "库存即座位数，请在“座位”页添加座位。",
  },
};
