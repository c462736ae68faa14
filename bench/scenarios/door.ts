import { gunzipSync } from "node:zlib";
import {
  hashOf,
  indexList,
  judge,
  type ListAnswer,
  withScans,
} from "../../web/console/kinds/ticketing/door/offline/door-list.ts";
import { createKey, get, send, withHeaders } from "../calls.ts";
import { quantile } from "../measure.ts";
import { shuffled } from "../shuffled.ts";
import type { Scenario } from "../turn.ts";
import { seatPairs } from "./halls.ts";

const verdictsInPass = 80_000;
const passes = 7;

/** Loads a full hall's list as a gate does. The rate is of verdicts by the door page's own module. */
export function judgeOffline(seats: number): Scenario {
  return async (turn) => {
    const id = await seatPairs(turn, seats, seats / 2);
    const call = get(`/v1/admin/campaigns/${id}/door-list`, await createKey(turn, "tickets:admit"));

    const askedAt = performance.now();
    const { body } = await send(turn, withHeaders(call, { "accept-encoding": "gzip" }));
    const sent = Buffer.from(await body.arrayBuffer());
    const raw = gunzipSync(sent);
    const list: ListAnswer = JSON.parse(raw.toString());
    const find = indexList(list.tickets);
    const loadMs = performance.now() - askedAt;

    const tickets = await turn.store.read(({ db }) =>
      db.selectFrom("tickets").select("code").where("campaign_id", "=", id).execute(),
    );
    if (tickets.length !== seats) throw new Error(`${tickets.length} of ${seats} seats were sold.`);
    const codes = shuffled(tickets).map(({ code }) => code);
    const rates = Array.from({ length: passes }, () => {
      const startedAt = performance.now();
      for (let count = 0; count < verdictsInPass; count++) {
        const entry = find(hashOf(id, codes[count % seats] ?? "") ?? "");
        const verdict = entry && judge(withScans(entry, []), list.performance, { direction: "in" });
        if (verdict !== "admitted") throw new Error(`A valid ticket was judged ${verdict}.`);
      }
      return (verdictsInPass * 1000) / (performance.now() - startedAt);
    });
    const more = {
      "The list, bytes": raw.length,
      "The list with gzip, bytes": sent.length,
      "Loading and indexing the list, ms": loadMs,
    };
    return { perSecond: quantile(rates, 0.5), more };
  };
}
