export const en = {
  no_adjacent_seats: "There are not that many seats side by side.",
  no_ordinary_seats:
    "Too few ordinary seats are left. Choose wheelchair, companion or restricted-view seats on the seat map or list.",
  seat_taken: "Someone else has taken these seats.",
};

export const zh: typeof en = {
  no_adjacent_seats: "已没有这么多连座。",
  no_ordinary_seats: "普通座位不足。轮椅位、陪同座和视线受限座位请在座位图或座位列表中选择。",
  seat_taken: "所选座位已被他人选走。",
};
