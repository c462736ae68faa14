import { ask, forwardedFor, gap, get, openCampaign, post, withHeaders } from "../calls.ts";
import { warmAndMeasure } from "../measure.ts";
import type { Scenario, Turn } from "../turn.ts";

/** More than enough to give the progress its full size, which then stays the same however many wait. */
const waiting = 1000;

/** Publishes a sale that opens in an hour, and answers the path of its waiting room. */
export async function openRoom(turn: Turn): Promise<string> {
  const id = await openCampaign(turn, {
    kind: "sale",
    opensAt: new Date(Date.now() + 3_600_000).toISOString(),
    waitingRoom: { admitPerSecond: 50 },
    items: [{ key: "hot", name: "Black, 256 GB", price: 399_900, stock: 100 }],
  });
  return `/v1/campaigns/${id}/queue`;
}

export const joinRoom: Scenario = async (turn) => {
  const join = post(await openRoom(turn), gap);
  const calls = Array.from({ length: 10_000 }, (_, index) =>
    withHeaders(join, forwardedFor(index)),
  );
  return warmAndMeasure(turn, { calls, statuses: [200], mustContain: '"place":"' });
};

export const readProgress: Scenario = async (turn) => {
  const path = await openRoom(turn);
  for (let joined = 0; joined < waiting; joined++) await ask(turn, post(path, gap));
  return warmAndMeasure(turn, { calls: [get(path)], statuses: [200] });
};
