import { normaliseRange } from "../src/access/fairness/address-ranges.ts";
import { type NewBlock, saveBlocks } from "../src/store/blocks.ts";
import type { Store } from "../src/store/store.ts";
import { post, send } from "./calls.ts";
import { shopperId } from "./crowd.ts";
import { openRoom } from "./scenarios/rooms.ts";
import type { Turn } from "./turn.ts";

const blocksAtOnce = 1000;
/** A check costs one lookup for each length in use, so a list of one length would flatter it. */
const rangeLengths = [32, 30, 29, 28, 27, 26, 25, 24];

/** Users, devices and address ranges in turn. None of them is in the crowd. */
export async function fillBlocklist(store: Store, count: number): Promise<void> {
  for (let saved = 0; saved < count; saved += blocksAtOnce) {
    const length = Math.min(blocksAtOnce, count - saved);
    const blocks = Array.from({ length }, (_, index) => blockNumber(saved + index));
    await store.transaction((session) => saveBlocks(session, Date.now(), blocks));
  }
}

/** Checks that the list's last user is blocked, since a partly loaded list would be cheaper to search. */
export async function requireBlocksInForce(turn: Turn, count: number): Promise<void> {
  const { value: userId } = blockNumber(count - 1 - ((count - 1) % 3));
  const { body } = await send(turn, post(await openRoom(turn), turn.crowd.tokenOf(userId)));
  const { code } = (await body.json()) as { code?: string };
  if (code !== "blocked") throw new Error("The blocklist is not in force.");
}

function blockNumber(index: number): NewBlock {
  const subject = (["user", "device", "address"] as const)[index % 3] as NewBlock["subject"];
  const value =
    subject === "address" ? rangeNumber(Math.floor(index / 3)) : shopperId(`blocked ${index}`);
  return { subject, value, mode: "open", reason: "Benchmark", endsAt: null };
}

/** One in five is IPv6. The rest are of the crowd's own family, and so are searched for every order. */
function rangeNumber(index: number): string {
  const range =
    index % 5 === 0
      ? `2001:db8:${index.toString(16)}::/${index % 2 === 0 ? 48 : 64}`
      : `10.${index >> 8}.${index & 255}.0/${rangeLengths[index % rangeLengths.length]}`;
  return normaliseRange(range) as string;
}
