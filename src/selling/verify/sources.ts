import { createReadStream } from "node:fs";
import Type, { type Static } from "typebox";
import { Compile } from "typebox/compile";
import { maxPageSize } from "../../engine/catalogue.ts";
import { SetupError } from "../../runtime/config/setup-error.ts";
import { PageOf } from "../../schemas/paging.ts";
import { BallotOut, SealedEntryOut } from "../schemas/entries.ts";
import type { PublicEntry } from "./ballot-checker.ts";
import { objectsUnder } from "./json-members.ts";

export interface BallotSource {
  readonly ballot: Static<typeof BallotOut>;
  /** Whether offers can be made while its entries are being read. */
  readonly isLive: boolean;
  entries(): AsyncIterable<PublicEntry>;
}

const ballotShape = Compile(BallotOut);
const entryShape = Compile(SealedEntryOut);
const pageShape = Compile(PageOf(SealedEntryOut));
const problemShape = Compile(Type.Object({ detail: Type.String() }));

const timeoutMs = 30_000;

export async function readRecord(file: string): Promise<BallotSource> {
  const misshapen = new SetupError(
    `${file} is not a ballot's record, which has \`ballot\` and \`entries\`.`,
  );
  async function* read(name: string): AsyncGenerator<unknown> {
    try {
      yield* objectsUnder(name, createReadStream(file, "utf8"));
    } catch (error) {
      throw new SetupError(`Cannot read ${file}: ${(error as Error).message}`);
    }
  }
  async function* entries(): AsyncGenerator<PublicEntry> {
    for await (const value of read("entries")) {
      if (entryShape.Check(value)) yield value;
      else if (pageShape.Check(value)) yield* value.data;
      else throw misshapen;
    }
  }
  for await (const ballot of read("ballot"))
    if (ballotShape.Check(ballot)) return { ballot, isLive: false, entries };
  throw misshapen;
}

/** `page` is the campaign's address in the shop, or in the API. */
export async function readServer(page: string): Promise<BallotSource> {
  const [, server, id] = /^(https?:\/\/[^?#]+?)(?:\/v1)?\/campaigns\/([^/?#]+)/.exec(page) ?? [];
  if (!id || !URL.canParse(page))
    throw new SetupError(
      "Give the campaign's address, such as https://shop.example.com/campaigns/<id>.",
    );
  const url = `${server}/v1/campaigns/${id}/ballot`;
  const misshapen = new SetupError(`${url} does not answer with a ballot.`);
  const ballot = await get(url);
  if (!ballotShape.Check(ballot)) throw misshapen;
  async function* entries(): AsyncGenerator<PublicEntry> {
    const query = new URLSearchParams({ limit: `${maxPageSize}` });
    for (;;) {
      const answer = await get(`${url}/entries?${query}`);
      if (!pageShape.Check(answer) || answer.nextCursor === (query.get("cursor") ?? ""))
        throw misshapen;
      yield* answer.data;
      if (answer.nextCursor === null) return;
      query.set("cursor", answer.nextCursor);
    }
  }
  return { ballot, isLive: true, entries };
}

async function get(url: string): Promise<unknown> {
  const response = await fetch(url, { signal: AbortSignal.timeout(timeoutMs) }).catch(
    (error: Error & { cause?: { code?: string } }) => {
      throw new SetupError(`Cannot reach ${url} (${error.cause?.code ?? error.message}).`);
    },
  );
  const body: unknown = await response.json().catch(() => undefined);
  if (response.ok) return body;
  const detail = problemShape.Check(body) ? ` ${body.detail}` : "";
  throw new SetupError(`${url} answered ${response.status}.${detail}`);
}
