/** An item to create, at a price of 100 with 10 in stock unless `terms` says otherwise. */
export function item(key, terms = {}) {
  return { key, name: "An item", price: 100, stock: 10, ...terms };
}

/** The body of an order: `buy(["a", 2], ["b", 1])`. */
export function buy(...lines) {
  return { lines: lines.map(([key, quantity]) => ({ item: key, quantity })) };
}

export const anAddress = {
  recipient: "张三",
  phone: "13800000000",
  country: "中国",
  region: "浙江省",
  city: "杭州市",
  district: "西湖区",
  street: "文三路 1 号",
  postalCode: "310000",
};

/** A time as the export of a campaign in Asia/Shanghai has it. */
export const inShanghai = (time) =>
  new Date(Date.parse(time) + 8 * 3_600_000).toISOString().replace("Z", "+08:00");
