// What a sale should do, written from the API's contract and sharing nothing with the product.
// It keeps no counters: every count is taken afresh from the orders.

const live = ["held", "confirmed", "fulfilled"];
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const isOver = (units, limit) => limit !== null && units > limit;

/**
 * Each command answers `{status, order}` or `{refusals}`. The contract does not rank refusals, so
 * `refusals` has every one that is true, and the product may give any of them.
 */
export class SaleModel {
  orders = [];
  #seconds = 0;
  #isPaused = false;
  #holdSeconds;
  #perUserLimit;
  #items;

  constructor({ holdSeconds, perUserLimit, items }) {
    this.#holdSeconds = holdSeconds;
    this.#perUserLimit = perUserLimit;
    this.#items = new Map(items.map((item) => [item.key, { ...item }]));
  }

  counters(key) {
    const total = this.#items.get(key).stock;
    const held = this.#units(["held"], { key });
    const sold = this.#units(["confirmed", "fulfilled"], { key });
    return { total, available: total - held - sold, held, sold };
  }

  order({ userId, key, lines }) {
    const units = {};
    for (const { item, quantity } of lines) units[item] = (units[item] ?? 0) + quantity;

    const known = this.orders.find((order) => order.userId === userId && order.key === key);
    if (known) {
      const isSame = [...this.#items.keys()].every((item) => known.units[item] === units[item]);
      return isSame ? { status: 201, order: known } : { refusals: ["422 key_reused"] };
    }

    const refusals = this.#obstacles(userId, units);
    if (this.#isPaused) refusals.push("409 paused");
    if (refusals.length > 0) return { refusals };

    const amount = sum(lines.map(({ item, quantity }) => quantity * this.#items.get(item).price));
    const status = amount === 0 ? "confirmed" : "held";
    const dueAt = this.#seconds + this.#holdSeconds;
    const order = { userId, key, units, amount, status, dueAt, outcomes: new Map() };
    this.orders.push(order);
    return { status: 201, order };
  }

  confirm({ order, reference, amount }) {
    if (!order.outcomes.has(reference)) order.outcomes.set(reference, this.#pay(order, amount));
    return order.outcomes.get(reference);
  }

  cancel({ order }) {
    return this.#move(order, ["held"], "cancelled");
  }

  fulfil({ order }) {
    return this.#move(order, ["confirmed"], "fulfilled");
  }

  refund({ order, restock }) {
    const goesBack = restock ?? order.status !== "fulfilled";
    const answer = this.#move(order, ["confirmed", "fulfilled"], "refunded");
    if (answer.order && !goesBack) {
      for (const [key, units] of Object.entries(order.units)) this.#items.get(key).stock -= units;
    }
    return answer;
  }

  editItem({ item, change }) {
    if (change.stock < this.#units(live, { key: item })) return { refusals: ["409 stock_in_use"] };
    Object.assign(this.#items.get(item), change);
    return { status: 200 };
  }

  editLimit({ perUserLimit }) {
    this.#perUserLimit = perUserLimit;
    return { status: 200 };
  }

  pause() {
    this.#isPaused = true;
    return { status: 200 };
  }

  resume() {
    this.#isPaused = false;
    return { status: 200 };
  }

  wait({ seconds }) {
    this.#seconds += seconds;
    for (const order of this.orders) {
      if (order.status === "held" && order.dueAt <= this.#seconds) order.status = "expired";
    }
  }

  #pay(order, amount) {
    const isLate = order.status === "expired" || order.status === "cancelled";
    const refusals = isLate ? this.#obstacles(order.userId, order.units) : [];
    if (!isLate && order.status !== "held") refusals.push("409 wrong_state");
    if (amount !== order.amount) refusals.push("409 wrong_amount");
    if (refusals.length > 0) return { refusals };
    order.status = "confirmed";
    return { status: 200, order };
  }

  #move(order, from, to) {
    if (!from.includes(order.status)) return { refusals: ["409 wrong_state"] };
    order.status = to;
    return { status: 200, order };
  }

  /** What keeps this person from taking these units now. */
  #obstacles(userId, units) {
    const wanted = Object.entries(units).map(([key, quantity]) => ({
      quantity,
      wouldOwn: this.#units(live, { userId, key }) + quantity,
      limit: this.#items.get(key).perUserLimit,
      ...this.counters(key),
    }));
    const obstacles = [];
    if (
      isOver(this.#units(live, { userId }) + sum(Object.values(units)), this.#perUserLimit) ||
      wanted.some(({ wouldOwn, limit }) => isOver(wouldOwn, limit))
    ) {
      obstacles.push("409 limit_reached");
    }
    if (wanted.some(({ quantity, total, sold }) => quantity > total - sold)) {
      obstacles.push("410 sold_out");
    } else if (wanted.some(({ quantity, available }) => quantity > available)) {
      obstacles.push("410 all_held");
    }
    return obstacles;
  }

  #units(statuses, { userId, key }) {
    return sum(
      this.orders
        .filter((order) => statuses.includes(order.status))
        .filter((order) => userId === undefined || order.userId === userId)
        .flatMap(({ units }) => (key === undefined ? Object.values(units) : (units[key] ?? 0))),
    );
  }
}
