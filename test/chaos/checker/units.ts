import { byCampaign, duplicates, groupBy, isLive, seatsOf, sum } from "./rows.ts";

/** A seat has never had two orders at once, and is reserved for exactly the one that has it. */
export function* seats(evidence) {
  for (const { orders, reservations, ledger } of byCampaign(evidence)) {
    const taken = orders
      .filter(isLive)
      .flatMap(({ no, details }) =>
        seatsOf(details?.places?.filter(({ isRefunded }) => !isRefunded)).map((seat) => [seat, no]),
      );
    for (const seat of duplicates(taken, ([id]) => id)) yield `seat ${seat} is in two orders`;
    const owned = taken.map(([seat, no]) => `seat:${seat} for ${no}`);
    const reserved = reservations
      .filter(({ name }) => name.startsWith("seat:"))
      .map(({ name, order_no }) => `${name} for ${order_no}`);
    for (const each of owned) if (!reserved.includes(each)) yield `${each} is not reserved`;
    for (const each of reserved) if (!owned.includes(each)) yield `${each} is reserved in vain`;

    const inUse = new Set();
    for (const { seq, order_no, available_change, seats: moved } of ledger) {
      for (const seat of (order_no && moved) ?? []) {
        if (available_change > 0) inUse.delete(seat);
        else if (available_change < 0 && inUse.has(seat)) yield `entry ${seq} took ${seat} again`;
        else inUse.add(seat);
      }
    }
  }
}

/** Each prize code that was shown is one that was imported, and went to one order. */
export function* codes(evidence) {
  for (const { campaign, orders, reservations } of byCampaign(evidence)) {
    const shown = evidence.operations.filter(
      ({ action, campaignId, answer }) => action === "code" && campaignId === campaign.id && answer,
    );
    for (const [code, readings] of groupBy(shown, ({ answer }) => answer.code)) {
      if (!campaign.codes.includes(code)) yield `${code} was never imported`;
      if (new Set(readings.map(({ no }) => no)).size > 1) yield `${code} was given twice`;
    }
    for (const { no, details } of orders) {
      const place = details?.award?.code;
      const name = place && `code:${place.lot}:${place.number}`;
      if (name && !reservations.some((row) => row.name === name && row.order_no === no))
        yield `the code of ${no} is not reserved for it`;
    }
  }
}

/** The cuts add up to the price, which meets the floor at the last cut and never passes it. */
export function* floors(evidence) {
  for (const { campaign, bargains, helps, orders } of byCampaign(evidence)) {
    for (const { id, item_key, price, status, order_no } of bargains) {
      const terms = campaign.items.find(({ key }) => key === item_key);
      const own = helps.filter(({ bargain_id }) => bargain_id === id);
      const isDone = own.length === terms.cuts;
      if (price < terms.floorPrice) yield `bargain ${id} is below its floor, at ${price}`;
      if (price !== terms.price - sum(own, ({ cut }) => cut))
        yield `the cuts of bargain ${id} do not add up to its price`;
      if (isDone !== (price === terms.floorPrice) || isDone !== (status === "won"))
        yield `bargain ${id} is ${status} at ${price} after ${own.length} helps`;
      if (isDone && orders.find(({ no }) => no === order_no)?.amount !== terms.floorPrice)
        yield `bargain ${id} has no order at its floor`;
    }
  }
}
