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
    transfers: "Transfers",
    transfersHint: "Owners can give tickets to others by a link. Refunds still go to whoever paid.",
    transfersUntil: "Transfers end",
    transfersUntilHint: "Leave empty to allow them until the performance starts.",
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
    resendTickets: "Resent tickets",
    reissueTicket: "Reissued a ticket",
    renameTicket: "Corrected a ticket's holder",
    searchTickets: "Searched for tickets at the door",
    undoCheckIn: "Undid an admission",
    importSeats: "Imported seats",
    printTickets: "Printed tickets",
    exportAttendees: "Exported attendees",
    exportAttendeeDocuments: "Exported attendees with whole document numbers",
  },
  column: {
    section: "Section",
    row: "Row",
    number: "Seat",
    kind: "Kind of seat",
    id: "Seat id",
  },
  cause: {
    standingTier: "{value} is a standing tier. Set its stock to 0 to give it seats.",
    noTier: "{value} is not the key or the name of one tier here.",
    seatTwice: "{value}, row {first}, seat {second} is there twice.",
    noSeatKind:
      "{value} is not a kind of seat. Write wheelchair, companion, restricted view or nothing.",
  },
  detail: {
    showId: "Show",
    poster: "Poster",
    item: "Tier",
    seatsPerRow: "Seats per row",
    firstRow: "First row",
    aislesAfter: "Aisles after seats",
    seats: "Seats",
    tickets: "Tickets",
    ticketCodes: "Ticket codes",
    ticketId: "Ticket",
    holder: "Holder",
    usedAt: "Admitted",
    usedBy: "Checked by",
  },
  event: {
    ticket: { transferred: "Someone accepts tickets that were sent to them" },
  },
  webhooks: {
    sendCodes: "Include ticket codes",
    codesHint:
      "A code admits whoever shows it. Send them only to a system that issues or checks tickets.",
  },
  role: {
    door: "Door staff",
  },
  roleHint: {
    door: "Checks tickets at the door, and sees nothing of sales.",
  },
  permission: {
    "tickets:admit": "Find and admit tickets at the door, with holders' names",
    "tickets:codes": "See tickets' codes, which admit whoever shows them",
  },
  problem: {
    no_adjacent_seats: "That many seats are not left side by side.",
    no_ordinary_seats: "Too few ordinary seats are left. Select the others on the map.",
    seat_taken: "Some of these seats are already held or sold.",
  },
  refusal: {
    no_adjacent_seats: "No seats together",
    no_ordinary_seats: "No ordinary seats",
    seat_taken: "Seat taken",
  },
  movement: {
    block: "Seats blocked",
    release: "Seats released",
  },
  refundStock: {
    blocked: "Blocked again, as before the free ticket: {units}",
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
    transfers: "允许转赠",
    transfersHint: "持票人可通过链接把门票转赠他人，退款仍退还原付款人。",
    transfersUntil: "转赠截止时间",
    transfersUntilHint: "留空表示开演前均可转赠。",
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
    resendTickets: "重发门票",
    reissueTicket: "更换票码",
    renameTicket: "更正持票人",
    searchTickets: "检票时查找门票",
    undoCheckIn: "撤销入场",
    importSeats: "导入座位",
    printTickets: "打印门票",
    exportAttendees: "导出观众名单",
    exportAttendeeDocuments: "导出观众名单（含完整证件号）",
  },
  column: {
    section: "区域",
    row: "排",
    number: "座号",
    kind: "座位类型",
    id: "座位编号",
  },
  cause: {
    standingTier: "{value} 是站票票档。将其库存设为 0 后才能添加座位。",
    noTier: "{value} 无法对应到本场唯一的票档。",
    seatTwice: "{value} {first} 排 {second} 座重复。",
    noSeatKind: "{value} 不是座位类型。请填写轮椅、陪同、视线受限，或留空。",
  },
  detail: {
    showId: "演出",
    poster: "海报",
    item: "票档",
    seatsPerRow: "每排座位数",
    firstRow: "起始排号",
    aislesAfter: "过道位置",
    seats: "座位",
    tickets: "门票",
    ticketCodes: "包含票码",
    ticketId: "门票",
    holder: "持票人",
    usedAt: "入场时间",
    usedBy: "检票人",
  },
  event: {
    ticket: { transferred: "转赠的门票已被接收" },
  },
  webhooks: {
    sendCodes: "包含票码",
    codesHint: "凭票码即可入场，请只推送给负责出票或检票的系统。",
  },
  role: {
    door: "检票员",
  },
  roleHint: {
    door: "只能检票，不能查看销售情况。",
  },
  permission: {
    "tickets:admit": "查找门票和检票，含持票人姓名",
    "tickets:codes": "查看票码（凭票码即可入场）",
  },
  problem: {
    no_adjacent_seats: "没有足够的连座。",
    no_ordinary_seats: "普通座位不足，其余座位请在座位图上选择。",
    seat_taken: "部分座位已被占用。",
  },
  refusal: {
    no_adjacent_seats: "没有连座",
    no_ordinary_seats: "没有普通座位",
    seat_taken: "座位已被占用",
  },
  movement: {
    block: "锁座",
    release: "释放座位",
  },
  refundStock: {
    blocked: "恢复为赠票前的锁座状态：{units}",
  },
};
