import { leaflet, probePrefix } from "./crowd/crowd.ts";
import { poll, until } from "./waiting.ts";

const probesSince = (operations, time) =>
  operations.filter(
    ({ userId, isRepeat, sentAt }) =>
      userId?.startsWith(probePrefix) && !isRepeat && sentAt >= time,
  );

/** Waits until an order that is first sent from now on has succeeded. */
export function untilSale({ operations }, when) {
  const now = Date.now();
  return until(`a new order succeeded ${when}`, () =>
    probesSince(operations, now).some((operation) => operation.answer),
  );
}

/** Nodes that have just started are slow, which must not be put down to a fault. */
export function awaitWarmth({ operations }) {
  const isPrompt = ({ sentAt, answeredAt }) => answeredAt - sentAt < 300;
  return poll(() => probesSince(operations, 0).some(isPrompt), { limitMs: 5000 });
}

/** The longest wait, from any moment in the span, for the success of an order sent after it. */
export function longestGapMs(operations, from, to) {
  const sales = probesSince(operations, from).filter(({ answer }) => answer);
  const moments = [from, ...sales.map(({ sentAt }) => sentAt).filter((time) => time < to)];
  const nextSale = (time) =>
    Math.min(...sales.filter(({ sentAt }) => sentAt > time).map(({ answeredAt }) => answeredAt));
  return Math.max(...moments.map((time) => nextSale(time) - time));
}

/** A healthy node could hide another that never sells again, or never goes back to Redis. */
export function untilEveryNodeSells(stack, steps, sale) {
  async function tryNode(node) {
    const prefix = `through-${node.name}-`;
    let [count, isThroughWorker] = [0, !stack.redis];
    const untap = stack.wire.tap(({ node: { role }, statement }) => {
      isThroughWorker ||= role === "worker" && statement.includes(prefix);
    });
    const sells = async () =>
      (await steps.order(sale, prefix + count++, leaflet, node)) && isThroughWorker;
    await until(`${node.name} sold the usual way again`, sells, { everyMs: 200 }).finally(untap);
  }
  return Promise.all(stack.apis.map(tryNode));
}
