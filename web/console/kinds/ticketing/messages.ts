export const en = {
  kind: {
    ticketing: "Performance",
  },
  kindHint: {
    ticketing: "Tickets for one night, standing or seated, checked at the door.",
  },
  kindCard: {
    ticketing: "The performance",
  },
  rule: {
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
  tab: {
    seats: "Seats",
  },
  section: {
    shows: "Shows",
    door: "Door",
  },
  importOf: {
    seats: "Import seats",
  },
  importLead: {
    seats:
      "One row for each seat, the best first, with the key or the name of its tier. A pretix seating plan (JSON) works too, if its categories are named as your tiers are.",
  },
  exportOf: {
    attendees: "Export attendees",
    documents: "Export with whole document numbers",
  },
  warning: {
    no_seats: "{item} has no seats or standing places on sale, so it shows as sold out.",
  },
  operatorAction: {
    createShow: "Created a show",
    editShow: "Edited a show",
    removeShow: "Removed a show",
    addSection: "Added seats",
    removeSection: "Removed a section",
    arrangeSeats: "Rearranged a hall",
    blockSeats: "Blocked seats",
    releaseSeats: "Released seats",
    issueComplimentary: "Issued free tickets",
    searchTickets: "Searched for tickets at the door",
    undoCheckIn: "Undid an admission",
    importSeats: "Imported seats",
    exportAttendees: "Exported attendees",
    exportAttendeeDocuments: "Exported attendees with whole document numbers",
  },
};

export const zh: typeof en = {
  kind: {
    ticketing: "演出场次",
  },
  kindHint: {
    ticketing: "一个场次的站票或座票，凭票入场。",
  },
  kindCard: {
    ticketing: "场次信息",
  },
  rule: {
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
  tab: {
    seats: "座位",
  },
  section: {
    shows: "演出",
    door: "检票",
  },
  importOf: {
    seats: "导入座位",
  },
  importLead: {
    seats:
      "每行一个座位，好座位排在前面，并注明票档的编码或名称。也可导入 pretix 座位图（JSON），其类别须与票档同名。",
  },
  exportOf: {
    attendees: "导出观众名单",
    documents: "导出名单（含完整证件号）",
  },
  warning: {
    no_seats: "{item} 没有可售的座位或站票，将显示为已售罄。",
  },
  operatorAction: {
    createShow: "创建演出",
    editShow: "编辑演出",
    removeShow: "删除演出",
    addSection: "添加座位",
    removeSection: "删除区域",
    arrangeSeats: "调整场馆布局",
    blockSeats: "锁座",
    releaseSeats: "释放座位",
    issueComplimentary: "发放赠票",
    searchTickets: "检票时查找门票",
    undoCheckIn: "撤销入场",
    importSeats: "导入座位",
    exportAttendees: "导出观众名单",
    exportAttendeeDocuments: "导出观众名单（含完整证件号）",
  },
};
