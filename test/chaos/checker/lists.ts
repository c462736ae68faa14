import { createHash, createHmac } from "node:crypto";
import { byCampaign, sum } from "./rows.ts";

const quantityOf = ({ shape }) => shape >> 1;
const maySplit = ({ shape }) => shape % 2 === 1;
const sha256 = (text) => createHash("sha256").update(text).digest("hex");

/** Each offer is one order for what was asked, and neither a worse rank nor the public came first. */
export function* lists(evidence) {
  for (const own of byCampaign(evidence)) {
    const { campaign, entries, entry_queue, orders } = own;
    const proof = evidence.operations.findLast(
      ({ action, campaignId }) => action === "proof" && campaignId === campaign.id,
    )?.answer;
    if (campaign.ballot) yield* sealed(proof, entries);
    const offerOf = (entry) => orders.find(({ no }) => no === entry.order_no);

    for (const entry of entries) {
      const offer = offerOf(entry);
      const made = offer && [
        offer.user_id,
        offer.order_lines[0].item,
        sum(offer.order_lines, (line) => line.quantity),
      ];
      const owed =
        entry.status === "offered" ? [entry.user_id, entry.item_key, quantityOf(entry)] : undefined;
      if (`${made}` !== `${owed}`)
        yield `entry ${entry.id} is ${entry.status}, and its offer is ${made}`;
      const queued = entry_queue.filter(({ entry_id }) => entry_id === entry.id).length;
      if (queued !== Number(entry.status === "waiting"))
        yield `entry ${entry.id} is ${entry.status}, and is queued ${queued} times`;
    }

    /** By the order of commits where both have one, and else by the clock. */
    const waitedThrough = (entry, order) =>
      entry.position < order.position &&
      (offerOf(entry)
        ? offerOf(entry).position > order.position
        : (entry.left_at ?? Infinity) > order.created_at);

    for (const [order, item, free] of takings(own)) {
      const served = entries.find(({ order_no }) => order_no === order.no);
      const isSeated = campaign.items.find(({ key }) => key === item).seats !== undefined;
      const passedOver = entries.find(
        (entry) =>
          entry.item_key === item &&
          quantityOf(entry) <= free &&
          (!isSeated || maySplit(entry) || quantityOf(entry) === 1) &&
          (!served || rankOf(proof, entry) < rankOf(proof, served)) &&
          waitedThrough(entry, order),
      );
      if (passedOver) yield `entry ${passedOver.id} was passed over for ${order.no}`;
    }
  }
}

/** Each order with an item that it took, and how many of that were free. A late payment's retaking is left out. */
function* takings({ orders, ledger }) {
  const [free, seen] = [new Map(), new Set()];
  for (const { order_no, item_key, available_change } of ledger) {
    const before = free.get(item_key) ?? 0;
    free.set(item_key, before + available_change);
    const order = orders.find(({ no }) => no === order_no);
    if (order && !seen.has(`${order_no} ${item_key}`)) yield [order, item_key, before];
    seen.add(`${order_no} ${item_key}`);
  }
}

function* sealed(proof, entries) {
  if (proof?.state !== "drawn") return yield "the ballot was never drawn";
  if (sha256(`${proof.seed}:0`) !== proof.commitment)
    yield "the ballot's seed is not the one committed to";
  const digest = entries
    .filter(({ left_at }) => (left_at ?? Infinity) >= Date.parse(proof.drawAt))
    .sort((first, second) => first.position - second.position)
    .reduce(
      (before, entry) =>
        sha256(JSON.stringify([before, entry.id, entry.item_key, quantityOf(entry)])),
      proof.commitment,
    );
  if (digest !== proof.digest) yield "the ballot's entries are not those that it sealed";
}

function rankOf(proof, { list, id, position }) {
  if (list === "waitlist") return position;
  const hash = createHmac("sha256", `${proof?.seed}:${proof?.digest}:`).update(id).digest("hex");
  return Number.parseInt(hash.slice(0, 13), 16);
}
