import Type from "typebox";
import { orderActions } from "../../../http/admin/order-actions.ts";
import type { App } from "../../../http/create-app.ts";
import type { Services } from "../../../http/services.ts";
import { fields, NoFields, text } from "../../../schemas/fields.ts";
import { taskCommands } from "../rules/commands.ts";

export function reviewRoutes(app: App, services: Services): void {
  const { engine } = services;
  const action = orderActions(app, services);
  const Reason = fields({
    reason: Type.Optional(text(0, 500, { description: "The worker is shown it." })),
  });

  action("approve", {
    summary: "Approve a task's submitted work",
    body: NoFields,
    run: ({ campaignId, no }, _body, operatorAction) =>
      engine.settle(campaignId, taskCommands.approveTask, { no }, operatorAction),
  });

  action("reject", {
    summary: "Send a task's submitted work back to its holder",
    body: Reason,
    run: ({ campaignId, no }, body, operatorAction) =>
      engine.settle(campaignId, taskCommands.rejectTask, { ...body, no }, operatorAction),
  });

  action("release", {
    summary: "Take a task from its holder, and return it to the pool",
    body: Reason,
    run: ({ campaignId, no }, body, operatorAction) =>
      engine.settle(campaignId, taskCommands.releaseTask, { ...body, no }, operatorAction),
  });
}
