// What travels between a node that has requests, the scripts and a worker.

import { type Refusal, refuse, refuseItem, type SharedRefusalCode } from "../../../core/refusal.ts";
import { busy, isSuccess, type Outcome } from "../../outcome.ts";
import { type CrowdCommand, type GateRequest, identityOf, rateLimited } from "../gate.ts";

export type LaneEntry = [
  id: string,
  fields: [string, size: string, string, node: string, string, lines: string],
];

/** One message has all of a batch's answers for one node. */
export type Answers = [serial: number, Outcome][];

export interface Queued {
  readonly node: string;
  readonly serial: number;
  readonly command: CrowdCommand;
}

type LuaRefusal = [code: SharedRefusalCode | "barred", item?: string];

export const userField = (userId: string): string => `user:${userId}`;

/** A group of one campaign's requests, as admit.lua takes and answers it. */
export class AdmitCall {
  readonly args: string[];
  readonly #requests: readonly GateRequest[];
  readonly #askOf: number[];

  constructor(requests: readonly GateRequest[], node: string, firstSerial: number) {
    const asks: object[] = [];
    const askNumbers = new Map<string, number>();
    this.#requests = requests;
    this.#askOf = requests.map(({ now, stockNeeded, command }) => {
      const isBarred = command.pendingRefusal !== undefined;
      let name = `${now} ${isBarred}`;
      for (const { item, quantity } of stockNeeded) name += `\0${quantity} ${item}`;
      if (!askNumbers.has(name)) askNumbers.set(name, asks.push({ now, stockNeeded, isBarred }));
      return askNumbers.get(name) as number;
    });
    const { campaignId, rateLimits } = requests.at(-1) as GateRequest;
    const header = {
      ...{ campaignId, node, firstSerial, rateLimits, asks, askOf: this.#askOf },
      users: requests.map(({ command }) => userField(command.input.userId)),
      addresses: requests.map(({ address }) => `address:${address}`),
      identities: requests.map(({ command }) => identityOf(command)),
    };
    const lines = requests.map(({ command }, index) =>
      JSON.stringify([firstSerial + index, command]),
    );
    this.args = [JSON.stringify(header), lines.join("\n")];
  }

  /** Nothing for a request that was queued. */
  outcomesOf(reply: string): (Outcome | undefined)[] {
    const { verdicts, refusals }: { verdicts: string; refusals: (LuaRefusal | false)[] } =
      JSON.parse(reply);
    const ofAsks = refusals.map((refusal) => (refusal ? toRefusal(refusal) : undefined));
    return this.#requests.map(({ command }, index) => {
      const verdict = verdicts.charAt(index);
      if (verdict !== "x") return fixedOutcomes[verdict];
      const refusal = ofAsks[(this.#askOf[index] as number) - 1] ?? command.pendingRefusal;
      return { refusal: refusal as Refusal };
    });
  }
}

const fixedOutcomes: Record<string, Outcome> = { u: "undecided", r: rateLimited, b: busy };

export function queuedIn([, [, , , node, , lines]]: LaneEntry): Queued[] {
  return lines.split("\n").map((line) => {
    const [sent, refused] = line.split("\t") as [string, string?];
    const [serial, command]: [number, CrowdCommand] = JSON.parse(sent);
    const pendingRefusal = refused && toRefusal(JSON.parse(refused));
    return { node, serial, command: pendingRefusal ? { ...command, pendingRefusal } : command };
  });
}

/** Nothing where the command's own refusal stands. */
function toRefusal([code, item]: LuaRefusal): Refusal | undefined {
  if (code === "barred") return undefined;
  return item === undefined ? refuse(code) : refuseItem(code, item);
}

/** A line for each answer. A result that is JSON text already follows a tab, so that it is not escaped again. */
export function writeAnswers(answers: Answers): string {
  const lines = answers.map(([serial, outcome]) =>
    isSuccess(outcome) &&
    typeof outcome.result === "string" &&
    outcome.result.startsWith("{") &&
    !outcome.hasSpentPass
      ? `${serial}\t${outcome.result}`
      : JSON.stringify([serial, outcome]),
  );
  return lines.join("\n");
}

export function readAnswers(message: string): Answers {
  return message.split("\n").map((line) => {
    if (line.startsWith("[")) return JSON.parse(line);
    const tab = line.indexOf("\t");
    return [Number(line.slice(0, tab)), { result: line.slice(tab + 1) }];
  });
}
