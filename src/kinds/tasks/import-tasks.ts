import { defaultItemTerms, maxPrice, type NewItem } from "../../core/item.ts";
import type { FieldError } from "../../core/refusal.ts";
import { badKeys } from "../../sheets/imports/import-items.ts";
import { importer, rowErrorsOf } from "../../sheets/imports/importer.ts";
import type { Columns, Row } from "../../sheets/sheet.ts";
import { taskCommands } from "./rules/commands.ts";
import { isTag, maxPlaces, maxTags, tagRule } from "./rules/task.ts";

const lastInstant = Date.parse("9999-12-31T23:59:59.999Z");

const columns = {
  key: {
    type: "identifier",
    headers: ["编号", "任务编号", "单号", "task", "task id", "id", "item"],
    isRequired: true,
    max: 64,
    example: "delivery-1",
  },
  name: {
    type: "text",
    headers: ["标题", "名称", "任务", "任务名称", "title"],
    isRequired: true,
    max: 200,
    example: "Deliver a parcel",
  },
  price: {
    type: "money",
    headers: ["报酬", "酬金", "赏金", "佣金", "价格", "reward", "pay"],
    isRequired: true,
    max: maxPrice,
    example: "18",
  },
  stock: {
    type: "integer",
    headers: ["名额", "人数", "数量", "库存", "places"],
    min: 1,
    max: maxPlaces,
    example: "1",
  },
  description: {
    type: "text",
    headers: ["公开说明", "描述", "说明", "details", "public details"],
    max: 2000,
    example: "",
  },
  privateDetails: {
    type: "text",
    headers: ["私密说明", "私密信息", "接单后可见", "private"],
    max: 2000,
    example: "",
  },
  tags: { type: "text", headers: ["标签", "资质", "tag"], max: 400, example: "" },
  appearsAt: {
    type: "time",
    headers: ["发布时间", "上架时间", "appears"],
    max: lastInstant,
    example: "",
  },
  grabUntil: {
    type: "time",
    headers: ["抢单截止", "抢单截止时间", "last grab"],
    max: lastInstant,
    example: "",
  },
  deadline: {
    type: "time",
    headers: ["完成期限", "完成截止时间", "交付时间", "due"],
    max: lastInstant,
    example: "",
  },
  workMinutes: {
    type: "integer",
    headers: ["完成时限分钟", "时限分钟", "minutes"],
    min: 1,
    max: 525_600,
    example: "",
  },
} as const satisfies Columns;

type TaskRow = Row<typeof columns>;

function tagsOf({ tags = "" }: TaskRow): string[] {
  return [...new Set(tags.split(/[,;，；、|\n]/).map((tag) => tag.trim()))].filter(Boolean);
}

function toTask(row: TaskRow): NewItem {
  const { key, name, price, stock = 1, description = "", privateDetails = "", workMinutes } = row;
  const { appearsAt = null, grabUntil = null, deadline = null } = row;
  const workSeconds = workMinutes === undefined ? null : workMinutes * 60;
  return {
    ...defaultItemTerms,
    key,
    name,
    price,
    stock,
    description,
    details: { privateDetails, tags: tagsOf(row), appearsAt, grabUntil, deadline, workSeconds },
  };
}

export const taskImporter = importer({
  needs: "campaigns:write",
  // The import is all or nothing, so it is one commit, and the board waits for it.
  maxRows: 5000,
  columns,
  async check(rows, { services: { engine }, campaign }) {
    const items = rows.map(toTask);
    const badTags = rows.flatMap((row): FieldError[] =>
      tagsOf(row).length <= maxTags && tagsOf(row).every(isTag)
        ? []
        : [
            {
              row: row.line,
              field: "tags",
              message: `must be at most ${maxTags}, and each ${tagRule}`,
            },
          ],
    );
    return [
      ...badKeys(items, rows),
      ...badTags,
      ...rowErrorsOf(
        await engine.dryRun(campaign.id, taskCommands.addItems, { items, mustBeNew: true }),
        rows,
      ),
    ];
  },
  apply: (rows, { services: { engine }, campaign, operatorAction }) =>
    engine.manage(
      campaign.id,
      taskCommands.addItems,
      { items: rows.map(toTask), mustBeNew: true },
      operatorAction,
    ),
});
