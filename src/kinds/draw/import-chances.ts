import { hash } from "node:crypto";
import {
  canExist,
  findPeople,
  type PeopleContext,
  type Person,
  personRule,
  reserveUserIds,
} from "../../access/identity/people.ts";
import type { InputOf } from "../../core/rule.ts";
import { isSuccess, refusalOf } from "../../engine/outcome.ts";
import { importer, rowErrorsOf } from "../../sheets/imports/importer.ts";
import type { Columns, Row } from "../../sheets/sheet.ts";
import { toGrantRequest } from "./grants.ts";
import { drawCommands } from "./rules/commands.ts";
import { type grantChances, maxGrant } from "./rules/grant-chances.ts";

const columns = {
  userId: {
    type: "identifier",
    headers: [
      "用户ID",
      "用户",
      "用户编号",
      "会员ID",
      "会员号",
      "user",
      "user id",
      "shopper",
      "手机号",
      "邮箱",
      "phone",
      "email",
    ],
    isRequired: true,
    max: 300,
    example: "user-1",
  },
  chances: {
    type: "integer",
    headers: ["次数", "抽奖次数", "机会", "数量", "count", "quantity"],
    isRequired: true,
    counterWord: /(?<=[\d０-９])\s*次$/,
    min: -maxGrant,
    max: maxGrant,
    example: "3",
  },
  reference: {
    type: "identifier",
    headers: ["凭证号", "批次", "流水号", "ref"],
    max: 128,
    example: "new-year",
  },
  reason: { type: "text", headers: ["原因", "备注", "note"], max: 500, example: "" },
} as const satisfies Columns;

type Rows = readonly Row<typeof columns>[];

function peopleIn(rows: Rows, services: PeopleContext): Promise<Person[]> {
  return findPeople(
    services,
    rows.map(({ userId }) => userId),
  );
}

/** A row with no reference takes one from the whole sheet, so that sending it twice is noticed. */
function toInput(
  rows: Rows,
  people: readonly Person[],
  ids = people.map(({ userId }) => userId),
): InputOf<typeof grantChances> {
  const content = rows.map(({ userId: typed, chances, reason }, index) => {
    // Saving a sheet again can respell a phone number, and a new contact has no id yet.
    const { userId, contact } = people[index] as Person;
    return [typed === userId ? userId : (contact ?? userId), chances, reason];
  });
  const sheet = hash("sha256", JSON.stringify(content)).slice(0, 16);
  return {
    grants: rows.map((row, index) =>
      toGrantRequest({
        ...row,
        userId: ids[index] ?? row.userId,
        reference: row.reference ?? `sheet-${sheet}-${index + 1}`,
      }),
    ),
  };
}

export const chanceImporter = importer({
  needs: "orders:write",
  // The import is all or nothing, so it is one commit, and the draw waits for it.
  maxRows: 10_000,
  columns,
  async check(rows, { services, campaign }) {
    const people = await peopleIn(rows, services);
    const nobody = rows.filter((_row, index) => !canExist(people[index] as Person));
    if (nobody.length > 0)
      return nobody.map(({ line }) => ({ row: line, field: "userId", message: personRule }));
    const outcome = await services.engine.dryRun(
      campaign.id,
      drawCommands.grantChances,
      toInput(rows, people),
    );
    if (refusalOf(outcome)?.code === "closed")
      return [
        { row: rows[0]?.line, field: "chances", message: "cannot be granted: the draw has closed" },
      ];
    if (!isSuccess(outcome)) return rowErrorsOf(outcome, rows);
    const message = "must be given to grant again: this same sheet has already been imported";
    return rows.flatMap(({ line, reference }, index) =>
      reference === undefined && outcome.result[index]?.isRepeat
        ? [{ row: line, field: "reference", message }]
        : [],
    );
  },
  async findUnknownPeople(rows, { services }) {
    const people = await peopleIn(rows, services);
    return rows
      .filter((_row, index) => people[index]?.status === "unknown")
      .map(({ line }) => line);
  },
  async apply(rows, { services, campaign, operatorAction }) {
    const people = await peopleIn(rows, services);
    const ids = await reserveUserIds(services, people);
    return services.engine.settle(
      campaign.id,
      drawCommands.grantChances,
      toInput(rows, people, ids),
      operatorAction,
    );
  },
});
