import type { Item } from "../../core/item.ts";
import { type FieldError, refuseRows } from "../../core/refusal.ts";
import { isSuccess, type Outcome, refusalOf } from "../../engine/outcome.ts";
import { yieldToEventLoop } from "../../runtime/yield-to-event-loop.ts";
import { type ImportContext, importer } from "../../sheets/imports/importer.ts";
import type { Columns, Row } from "../../sheets/sheet.ts";
import { listItems } from "../../store/items.ts";
import { digestOfCode, sealCode } from "./codes.ts";
import { findKnownCodes, type KnownCodes } from "./known-codes.ts";
import { drawCommands } from "./rules/commands.ts";
import { newLotId } from "./rules/lot-id.ts";
import { prizeOf } from "./rules/prize.ts";
import { type NewCodes, takesCodes } from "./rules/prize-rules.ts";
import { deleteLot } from "./tables/prize-codes.ts";

const columns = {
  item: {
    type: "identifier",
    headers: ["奖品", "奖品编号", "奖品名称", "prize", "item key", "key"],
    max: 200,
    example: "voucher",
  },
  code: {
    type: "identifier",
    headers: ["兑换码", "券码", "卡密", "优惠码", "激活码", "codes", "voucher", "coupon", "pin"],
    isRequired: true,
    max: 256,
    example: "7KQ4-M2XD-9PLA",
  },
  cardNumber: { type: "identifier", headers: ["卡号", "card", "card no"], max: 256, example: "" },
} as const satisfies Columns;

type CodeRow = Row<typeof columns>;

const codesPerStep = 1000;

interface Sorted {
  readonly errors: FieldError[];
  /** By the key of their prize. */
  readonly codes: Map<string, { code: string; digest: string }[]>;
  /** Whether a prize's codes have card numbers. A mix could hold one code in both forms. */
  readonly isCards: Map<string, boolean>;
  readonly lotsChecked: number;
  readonly leftOverIn: KnownCodes["leftOverIn"];
}

/** No message quotes a code: nobody but its winner is shown one. */
async function sortCodes(
  rows: readonly CodeRow[],
  { services, campaign }: ImportContext,
): Promise<Sorted> {
  const { clock, store } = services.engine;
  const keyring = await services.vault.open();
  const digests = rows.map(({ cardNumber, code }) => digestOfCode(keyring, cardNumber ?? code));
  const [items, { faults, leftOverIn }] = await store.snapshot(
    async (session) =>
      [
        await listItems(session, campaign.id),
        await findKnownCodes(session, campaign.id, digests, clock.now()),
      ] as const,
  );

  const sorted: Sorted = {
    errors: [],
    codes: new Map(),
    isCards: new Map(),
    lotsChecked: items.flatMap((item) => prizeOf(item).lots).length,
    leftOverIn,
  };
  const lines = new Map<string, number>();
  const prizeNamed = prizeFinder(items);
  for (const [index, { line, item, cardNumber, code: secret }] of rows.entries()) {
    // A gift card is of no use without both.
    const code = cardNumber === undefined ? secret : `${cardNumber} / ${secret}`;
    const reject = (field: string, message: string): unknown =>
      sorted.errors.push({ row: line, field, message });
    const [prize, digest] = [prizeNamed(item), digests[index] as string];
    const field = cardNumber === undefined ? "code" : "cardNumber";
    const fault = faults.get(digest);
    if (fault) reject(field, fault);
    else if (lines.has(digest)) reject(field, `is also in row ${lines.get(digest)}`);
    else lines.set(digest, line);
    if (typeof prize === "string") {
      reject("item", prize);
      continue;
    }
    const isCards =
      sorted.isCards.get(prize.key) ?? prizeOf(prize).lots[0]?.isCards ?? cardNumber !== undefined;
    sorted.isCards.set(prize.key, isCards);
    if (isCards !== (cardNumber !== undefined))
      reject("cardNumber", "must be given for all of a prize's codes, or for none");
    if (sorted.codes.has(prize.key)) sorted.codes.get(prize.key)?.push({ code, digest });
    else sorted.codes.set(prize.key, [{ code, digest }]);
  }
  return sorted;
}

/** Finds the prize by key or name, or else the only one that takes codes. A string is an error message. */
function prizeFinder(items: readonly Item[]): (named: string | undefined) => Item | string {
  const takers = items.filter(takesCodes);
  return (named) => {
    const byKey = items.filter(({ key }) => key === named);
    const matches =
      named === undefined
        ? takers
        : byKey.length > 0
          ? byKey
          : items.filter(({ name }) => name === named);
    const [prize] = matches;
    if (!prize || matches.length > 1) return "must be the key of one prize that is a code";
    return takesCodes(prize) ? prize : "is a prize that is not a code";
  };
}

async function addCodes(rows: readonly CodeRow[], context: ImportContext): Promise<Outcome> {
  const { services, campaign, onSaved } = context;
  const { engine, vault } = services;
  // Checked again, so that `lotsChecked` vouches for the very lots that were compared.
  const { errors, codes, isCards, lotsChecked } = await sortCodes(rows, context);
  if (errors.length > 0) return { refusal: refuseRows(errors) };
  const keyring = await vault.open();
  const lots = [];
  let saved = 0;
  for (const [item, all] of codes) {
    const lot = newLotId(campaign.id, engine.clock.now());
    lots.push({ item, id: lot, count: all.length, isCards: isCards.get(item) });
    for (let start = 0; start < all.length; start += codesPerStep) {
      const step = all.slice(start, start + codesPerStep).map(({ code, digest }, index) => ({
        lot,
        number: start + index,
        digest,
        sealed: sealCode(keyring, code),
      }));
      await engine.store.sideTransaction((session) => session.insert("prize_codes", step));
      saved += step.length;
      onSaved(saved, rows.length);
      // Progress is sent only between turns.
      await yieldToEventLoop();
    }
  }
  const outcome = await nameLots(rows, context, { lots, lotsChecked });
  for (const { id } of refusalOf(outcome) ? lots : [])
    await engine.store.sideTransaction((session) => deleteLot(session, id));
  return outcome;
}

/** No lock spans two draws. Each import stores its codes and then looks again, so one sees the other. */
async function nameLots(
  rows: readonly CodeRow[],
  context: ImportContext,
  newCodes: NewCodes,
): Promise<Outcome> {
  const { engine } = context.services;
  const { errors, leftOverIn } = await sortCodes(rows, context);
  if (errors.length > 0) return { refusal: refuseRows(errors) };
  for (const { campaignId, item, prize } of leftOverIn) {
    const { codesIssued } = prize;
    const released = await engine.manage(campaignId, drawCommands.releaseCodes, {
      item,
      codesIssued,
    });
    if (!isSuccess(released)) return released;
  }
  return engine.manage(
    context.campaign.id,
    drawCommands.addCodes,
    newCodes,
    context.operatorAction,
  );
}

export const codeImporter = importer({
  needs: "campaigns:write",
  maxRows: 100_000,
  columns,
  // Two imports of one code could refuse each other.
  takesTurns: true,
  check: async (rows, context) => (await sortCodes(rows, context)).errors,
  apply: addCodes,
});
