import type { Change } from "../../../core/change.ts";
import type { Item } from "../../../core/item.ts";
import type { Order } from "../../../core/order.ts";
import type { basicRules } from "../../../core/rules/basic-rules.ts";
import { taskOf } from "./task.ts";
import { withWork } from "./work.ts";

type EditItem = typeof basicRules.editItem;

/** What a worker is shown of their task, besides what their order holds. */
function shownToHolder(item: Item): string {
  const { privateDetails, deadline, workSeconds } = taskOf(item);
  const { name, description, picture } = item;
  return JSON.stringify([name, description, picture, privateDetails, deadline, workSeconds]);
}

/** Marks the holders' orders when their task changes, so that whoever follows an order hears of it. */
export function withHoldersTold(editItem: EditItem): EditItem {
  return {
    need(state, edit): void {
      editItem.need(state, edit);
      const item = state.items.want(edit.key);
      for (const no of item ? taskOf(item).holders : []) state.orders.want(no);
    },
    decide(state, edit) {
      const decision = editItem.decide(state, edit);
      if (!("result" in decision)) return decision;
      const before = state.items.get(edit.key);
      if (shownToHolder(before) === shownToHolder(decision.result)) return decision;
      // The edit may have changed an order already, as a later deadline does.
      const changed = new Map<string, Order>();
      for (const change of decision.changes)
        if (change.type === "order") changed.set(change.order.no, change.order);
      const marks = taskOf(before).holders.map((no): Change => {
        const order = changed.get(no) ?? state.orders.get(no);
        return { type: "order", order: withWork(order, { taskChangedAt: state.now }) };
      });
      return { ...decision, changes: [...decision.changes, ...marks] };
    },
  };
}
