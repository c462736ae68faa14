import type { Item } from "rushgate/client";
import { moneyText } from "../../../shared/amounts.ts";
import { newKey } from "../../api/new-key.ts";
import type { FullCampaign } from "../../campaigns/campaign.ts";
import type { NewItem } from "../../campaigns/items/item-form.ts";
import type { FieldReader } from "../../forms/field-reader.ts";
import { readTime } from "../../forms/read-time.ts";
import { toWallTime } from "../../forms/wall-time.ts";
import { t } from "../../messages/translate.ts";

export const taskTimes = ["appearsAt", "grabUntil", "deadline"] as const;
const maxPlaces = 1000;
const maxTags = 10;
const maxTagLength = 32;
const maxMinutes = 525_600;

/** A task as it is typed. The reward is in major units, and times are on the board's clocks. */
export type TaskForm = Record<
  | "key"
  | "name"
  | "description"
  | "privateDetails"
  | "price"
  | "stock"
  | "tags"
  | "workMinutes"
  | (typeof taskTimes)[number],
  string
>;

/** Without a task, a blank form whose key is new: however often it is sent, it posts once. */
export function taskFormOf({ currency, timeZone }: FullCampaign, item?: Item): TaskForm {
  const task = item?.task;
  const wallTime = (time?: string | null): string => (time ? toWallTime(time, timeZone) : "");
  return {
    key: item?.key ?? newKey().replace("console", "task").slice(0, 17),
    name: item?.name ?? "",
    description: item?.description ?? "",
    privateDetails: task?.privateDetails ?? "",
    price: item ? moneyText(item.price, currency) : "",
    stock: String(item?.total ?? 1),
    tags: task?.tags.join(", ") ?? "",
    workMinutes: task?.workSeconds ? String(Math.ceil(task.workSeconds / 60)) : "",
    appearsAt: wallTime(task?.phase === "scheduled" ? task.appearsAt : null),
    grabUntil: wallTime(task?.grabUntil),
    deadline: wallTime(task?.deadline),
  };
}

/** `prefix` is the task's place in the request, such as `items[0].`. */
export function readTask(
  fields: FieldReader,
  form: TaskForm,
  { currency, timeZone }: FullCampaign,
  prefix = "",
): NewItem {
  const readAt = (name: (typeof taskTimes)[number]): string | null =>
    readTime(fields, prefix + name, form[name], timeZone);
  const tags = [...new Set(form.tags.split(/[,，、]/).map((tag) => tag.trim()))].filter(Boolean);
  if (tags.length > maxTags || tags.some((tag) => [...tag].length > maxTagLength))
    fields.refuse(`${prefix}tags`, t("tasks.badTags", { max: maxTags }));
  return {
    key: fields.text(`${prefix}key`, form.key),
    name: fields.text(`${prefix}name`, form.name),
    description: form.description,
    privateDetails: form.privateDetails,
    price: fields.money(`${prefix}price`, form.price, currency),
    stock: fields.whole(`${prefix}stock`, form.stock, 1, maxPlaces),
    tags,
    appearsAt: readAt("appearsAt"),
    grabUntil: readAt("grabUntil"),
    deadline: readAt("deadline"),
    workSeconds:
      form.workMinutes.trim() === ""
        ? null
        : 60 * fields.whole(`${prefix}workSeconds`, form.workMinutes, 1, maxMinutes),
  };
}
