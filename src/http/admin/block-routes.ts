import Type, { type Static } from "typebox";
import { normaliseRange } from "../../access/fairness/address-ranges.ts";
import { subjects } from "../../core/fairness.ts";
import { Refused, refuseField } from "../../core/refusal.ts";
import {
  choice,
  fields,
  InstantIn,
  InstantOut,
  iso,
  isoOrNull,
  named,
  nullable,
  orNull,
  Person,
  text,
} from "../../schemas/fields.ts";
import { defaultPageSize, isPosition, PageOf, pageQuery, toPage } from "../../schemas/paging.ts";
import {
  type Block,
  blockId,
  blockModes,
  findBlocks,
  listBlocks,
  type NewBlock,
  saveBlocks,
} from "../../store/blocks.ts";
import { logOperatorActions, type OperatorAction } from "../../store/operator-log.ts";
import { found } from "../answer.ts";
import type { App } from "../create-app.ts";
import type { Services } from "../services.ts";
import { isHeaderId } from "../visitor.ts";
import { userIdsFor, userIdToFind } from "./named-people.ts";
import { operatorActionOf } from "./require-operator.ts";

const tags = ["Fair access"];
const writes = { needs: "orders:write" } as const;

const BlockOut = named("Block", {
  id: Type.String(),
  subject: choice(subjects),
  value: Type.String(),
  mode: choice(blockModes),
  reason: Type.String(),
  createdAt: InstantOut,
  expiresAt: nullable(InstantOut),
});

function presentBlock({
  id,
  subject,
  value,
  mode,
  reason,
  createdAt,
  endsAt,
}: Block): Static<typeof BlockOut> {
  return {
    id,
    subject,
    value,
    mode,
    reason,
    createdAt: iso(createdAt),
    expiresAt: isoOrNull(endsAt),
  };
}

const formats = {
  device: {
    rule: "must be 1 to 64 visible ASCII characters",
    read: (value: string) => (isHeaderId(value) ? value : undefined),
  },
  address: {
    rule: "must be an IP address, or a range no wider than /8 (IPv6: /16)",
    read: normaliseRange,
  },
};

const fieldOf = (index: number): string => `values[${index}]`;

function normalise(subject: keyof typeof formats, given: string, index: number): string {
  const value = formats[subject].read(given);
  if (value === undefined) throw new Refused(refuseField(fieldOf(index), formats[subject].rule));
  return value;
}

export function blockRoutes(app: App, services: Services): void {
  const { engine, fairness } = services;
  const { store, clock } = engine;

  async function save(
    blocks: readonly NewBlock[],
    operatorAction: OperatorAction,
  ): Promise<Block[]> {
    const saved = await store.sideTransaction(async (session) => {
      await logOperatorActions(session, clock.now(), [operatorAction]);
      return saveBlocks(session, clock.now(), blocks);
    });
    await fairness.blocklist.refresh();
    return saved;
  }

  app.post("/v1/admin/blocks", {
    bodyLimit: 1024 * 1024,
    config: writes,
    schema: {
      operationId: "addBlocks",
      tags,
      summary: "Block users, devices or address ranges in every campaign",
      description:
        "It replaces an earlier block of the same value, and is in force on every node within two seconds.",
      body: fields({
        subject: choice(subjects),
        values: Type.Array(Person, { minItems: 1, maxItems: 1000 }),
        mode: Type.Optional({ ...choice(blockModes), description: "`open` by default." }),
        reason: text(1, 500),
        expiresAt: Type.Optional(
          orNull(InstantIn, { description: "Null, the default: until it is lifted." }),
        ),
      }),
      response: { 201: PageOf(BlockOut) },
    },
    async handler(request, reply) {
      const { subject, values: given, mode = "open", reason, expiresAt = null } = request.body;
      const endsAt = expiresAt === null ? null : Date.parse(expiresAt);
      if (endsAt !== null && endsAt <= clock.now())
        throw new Refused(refuseField("expiresAt", "must be in the future"));
      const values =
        subject === "user"
          ? await userIdsFor(services, given, fieldOf)
          : given.map((value, index) => normalise(subject, value, index));
      const blocks = values.map((value) => ({ subject, value, mode, reason, endsAt }));
      const saved = await save(blocks, operatorActionOf(request, "", { ...request.body, values }));
      return reply.code(201).send({ data: saved.map(presentBlock), nextCursor: null });
    },
  });

  app.get("/v1/admin/blocks", {
    config: { needs: "orders:read" },
    schema: {
      operationId: "listBlocks",
      tags,
      summary: "The blocks in force, newest first",
      querystring: fields({ ...pageQuery(isPosition), value: Type.Optional(Person) }),
      response: { 200: PageOf(BlockOut) },
    },
    async handler({ query: { cursor, value, limit = defaultPageSize } }) {
      const before = Number(cursor ?? Number.MAX_SAFE_INTEGER);
      const userId = await userIdToFind(services, value);
      const blocks = await store.read((session) =>
        value === undefined
          ? listBlocks(session, clock.now(), { before, limit: limit + 1 })
          : findBlocks(
              session,
              [
                blockId("user", value),
                blockId("user", userId ?? value),
                blockId("device", value),
                blockId("address", normaliseRange(value) ?? ""),
              ],
              clock.now(),
            ),
      );
      return toPage(
        blocks.filter(({ version }) => version < before).sort((a, b) => b.version - a.version),
        limit,
        ({ version }) => version,
        presentBlock,
      );
    },
  });

  app.delete("/v1/admin/blocks/:id", {
    config: writes,
    schema: {
      operationId: "liftBlock",
      tags,
      summary: "Lift a block",
      params: Type.Object({ id: text(1, 64) }),
      response: { 200: BlockOut },
    },
    async handler(request) {
      const [block] = await store.read((session) =>
        findBlocks(session, [request.params.id], clock.now()),
      );
      const lifted = { ...found(block, "block"), endsAt: clock.now() };
      await save(
        [lifted],
        operatorActionOf(request, lifted.id, { subject: lifted.subject, value: lifted.value }),
      );
      return presentBlock(lifted);
    },
  });
}
