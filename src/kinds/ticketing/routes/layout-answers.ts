import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Campaign } from "../../../core/campaign.ts";
import { oncePer } from "../../../core/once-per.ts";
import type { Engine } from "../../../engine/engine.ts";
import { sendBytes } from "../../../http/unread-answers.ts";
import { ByteCache } from "../../../runtime/byte-cache.ts";
import { paced } from "../../../runtime/paced.ts";
import { draw } from "../drawing.ts";
import { type Mask, noMask } from "../hidden-tiers.ts";
import { type Layout, layoutIdOf } from "../rules/layout.ts";
import { type Seating, seatingOf } from "../seating.ts";

interface Rendered {
  readonly plain: Buffer;
  readonly gzipped: Buffer;
}

const seatsPerStep = 4000;

/** A stadium's layout is megabytes, so it is rendered and compressed once, however many ask together. */
class LayoutAnswers {
  readonly #rendered: ByteCache<string, Rendered, [Campaign, Mask]>;

  constructor(seating: Seating) {
    this.#rendered = new ByteCache(64, {
      ignoreFetchAbort: true,
      async fetchMethod(_id, _stale, { context: [campaign, mask] }) {
        const plain = await paced(render(await seating.layoutOf(campaign), mask));
        return { plain, gzipped: await promisify(gzip)(plain) };
      },
    });
  }

  async send(
    { headers }: FastifyRequest,
    reply: FastifyReply,
    campaign: Campaign,
    mask = noMask,
  ): Promise<FastifyReply> {
    const etag = `"hall-${layoutIdOf(campaign)}${mask.suffix}"`;
    reply
      .header("etag", `W/${etag}`)
      .header("vary", [reply.getHeader("vary"), "accept-encoding"].filter(Boolean).join(", "));
    if (headers["if-none-match"]?.includes(etag)) return reply.code(304).send();
    const { plain, gzipped } = await this.#rendered.forceFetch(etag, { context: [campaign, mask] });
    reply.type("application/json; charset=utf-8");
    return /\bgzip\b(?!;\s*q=0(?![.\d]*[1-9]))/.test(`${headers["accept-encoding"]}`)
      ? sendBytes(reply.header("content-encoding", "gzip"), gzipped)
      : sendBytes(reply, plain);
  }
}

function* render(layout: Layout, { tiers, suffix }: Mask): Generator<void, Buffer> {
  const { stage, sections, xs, ys, columns } = yield* draw(layout);
  const rounded = (value = 0): number => Math.round(value * 100) / 100;
  const head = JSON.stringify({ id: layout.id + suffix, stage, sections }, (_name, value) =>
    typeof value === "number" ? rounded(value) : value,
  );
  const parts = [Buffer.from(`${head.slice(0, -1)},"seats":[`)];
  for (let start = 0; start < layout.seats.length; start += seatsPerStep) {
    yield;
    const seats = layout.seats
      .slice(start, start + seatsPerStep)
      .map(({ id, item, section, row, number, kind }, at) => ({
        id,
        item: tiers.has(item) ? "" : item,
        section,
        row,
        number,
        kind,
        x: rounded(xs[start + at]),
        y: rounded(ys[start + at]),
        column: columns[start + at],
      }));
    parts.push(Buffer.from((start > 0 ? "," : "") + JSON.stringify(seats).slice(1, -1)));
  }
  return Buffer.concat([...parts, Buffer.from("]}")]);
}

export const layoutAnswersOf = oncePer((engine: Engine) => new LayoutAnswers(seatingOf(engine)));
