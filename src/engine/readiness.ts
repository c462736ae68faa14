import { defaultTerms } from "../core/campaign.ts";
import type { Command } from "../core/command.ts";
import { countedGoods } from "../core/goods.ts";
import { listedItems } from "../core/inventory.ts";
import { defaultItemTerms } from "../core/item.ts";
import { Kinds } from "../core/kinds.ts";
import type { Order } from "../core/order.ts";
import { sharedCommands } from "../core/rules/shared-commands.ts";
import type { KindStore } from "../store/kind-table.ts";
import { probeWrites } from "../store/probe.ts";
import { decideAlone } from "./batch.ts";
import { insertDraft } from "./create-campaign.ts";

/** The shared commands alone, so that the probe depends on no kind. */
const kinds = new Kinds([
  {
    name: "probe",
    commands: sharedCommands,
    goods: countedGoods,
    inventory: listedItems,
    tables: {},
  },
]);
const terms = { ...defaultTerms, kind: "probe", title: "Probe", currency: "USD", timeZone: "UTC" };
const request = {
  userId: "probe",
  key: "probe",
  digest: "",
  lines: [{ item: "a", quantity: 1 }],
  address: null,
  note: null,
};

const setUp: readonly Command[] = [
  {
    type: "addItems",
    input: { items: [{ ...defaultItemTerms, key: "a", name: "A", price: 1, stock: 1 }] },
  },
  { type: "setStatus", input: { status: "published" } },
];

/** Sells one unit of a throwaway sale, so that whatever would fail an order fails this. Nothing of it stays. */
export function probeOrder(source: KindStore, id: string): Promise<void> {
  return probeWrites(source, async (session) => {
    await insertDraft(session, id, terms, await session.now());
    async function run(command: Command): Promise<unknown> {
      const answer = await decideAlone(session, kinds, id, command);
      if ("refusal" in answer) throw new Error(answer.refusal.detail);
      return answer.result;
    }
    for (const command of setUp) await run(command);
    const { no, amount } = (await run({ type: "placeOrder", input: request })) as Order;
    await run({ type: "confirmOrder", input: { no, amount, reference: "probe" } });
  });
}
