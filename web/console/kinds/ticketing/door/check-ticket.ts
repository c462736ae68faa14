import { api } from "../../../api/client.ts";
import { newKey } from "../../../api/new-key.ts";
import type { ListHead } from "./offline/database.ts";
import { type Entry, hashOf, isPassage } from "./offline/door-list.ts";
import { countScans, sendScans } from "./offline/scan-queue.ts";
import type { Attempt } from "./offline/stored-list.ts";
import { type Gate, isSilence } from "./offline/use-gate.ts";
import { type Scan, toScan } from "./scan.ts";
import { type Shown, UndecidedScans } from "./undecided-scans.ts";

export type Setup = Omit<Attempt, "id">;

/** Gives the function that decides a scan: by the server if that answers, and otherwise by the list. */
export function ticketChecker(
  id: string,
  gate: Gate,
): (shown: Shown, setup: Setup) => Promise<Scan> {
  const undecided = new UndecidedScans(sessionStorage, id);

  async function askServer(shown: Shown, attempt: Attempt, post = api.post): Promise<Scan> {
    const { id: key, ...setup } = attempt;
    undecided.add(shown, key);
    const result = await post("/v1/admin/campaigns/{id}/check-ins", {
      path: { id },
      key,
      body: { ...shown, ...setup },
    });
    const scan = toScan(shown, result, setup.direction);
    gate.isOnline = !isSilence(scan.problem);
    if (scan.verdict !== "undecided") undecided.remove(shown);
    // The answer that was lost may have been to an admission of this ticket from a search.
    const searched = scan.verdict === "used" && scan.ticket && { ticketId: scan.ticket.id };
    const lostKey = searched && undecided.keyOf(searched);
    return searched && lostKey ? askServer(searched, { ...attempt, id: lostKey }) : scan;
  }

  async function askList(
    shown: Shown,
    attempt: Attempt,
    head: ListHead,
    listed: Entry | undefined,
  ): Promise<Scan> {
    if (!listed) return { shown, verdict: "unlisted" };
    const decision = await gate.list.decide(head, listed, attempt);
    if (isPassage(decision.verdict)) undecided.remove(shown);
    countScans().catch(noteStorageFault);
    return { shown, ...decision };
  }

  function noteStorageFault(): undefined {
    gate.cannotStore = true;
  }

  return async (shown, setup) => {
    const attempt = { ...setup, id: undecided.keyOf(shown) ?? newKey() };
    const head = await gate.list.open().catch(noteStorageFault);
    // The server must first know of those who have passed already.
    if (gate.isOnline && isSilence(await sendScans(id).catch(noteStorageFault)))
      gate.isOnline = false;
    if (!head || !("code" in shown)) return askServer(shown, attempt);

    const hash = hashOf(id, shown.code);
    if (!hash) return { shown, verdict: "unknown" };
    // Read before asking, or a poll could bring this very admission and make it look like a double.
    const listed = await gate.list.find(hash).catch(noteStorageFault);
    if (gate.isOnline) {
      const scan = await askServer(shown, attempt, api.quickly.post);
      if (listed && isPassage(scan.verdict))
        await gate.list.note(head, listed, attempt).catch(noteStorageFault);
      if (!isSilence(scan.problem)) return scan;
    }
    // Nobody is let in whose scan could not be stored.
    const scan = await askList(shown, attempt, head, listed).catch(noteStorageFault);
    return scan ?? { shown, verdict: "undecided" };
  };
}
