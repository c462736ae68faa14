import { expect, onTestFinished, test } from "vitest";
import { guardFields } from "../../src/store/migrations/0013-guarded-fields.ts";
import { schemaEditor } from "../../src/store/migrations/schema-editor.ts";
import { addKey } from "../support/operators.ts";
import { ticketingSteps } from "../support/performances.ts";
import { connectTo, dialectOf, restart, stackForTest } from "../support/sites.ts";
import { addReceiver, allowLoopback } from "../support/webhooks.ts";

test("keys and webhooks that had ticket codes or wrote private details keep them, and no other gains any", async () => {
  const stack = await stackForTest(allowLoopback);
  const { api } = stack;
  const gainsOf = {
    "orders:read": ["tickets:codes"],
    "orders:write": ["tickets:codes"],
    "tickets:admit": ["tickets:codes"],
    "webhooks:manage": ["tickets:codes"],
    "log:read": ["tickets:codes"],
    "campaigns:read": [],
    "campaigns:write orders:write": ["tickets:codes", "tasks:private"],
    "shop:write": [],
  };
  const keys = {};
  for (const name of Object.keys(gainsOf)) keys[name] = await addKey(api, name.split(" "), name);
  const receivers = [];
  for (const events of [null, ["order.confirmed"], ["refund.failed"]]) {
    receivers.push(await addReceiver(api, { events }));
    onTestFinished(receivers.at(-1).stop);
  }
  await Promise.all(stack.nodes.map((node) => node.stop()));
  await stack.sql("alter table webhooks drop column grants");

  const schema = await schemaEditor(dialectOf(stack).schema, await connectTo(stack));
  await guardFields(schema);
  await guardFields(schema);
  await restart(stack, undefined, allowLoopback);

  for (const { name, scopes } of await api.all("/api-keys"))
    expect(scopes).toEqual([...name.split(" "), ...gainsOf[name]]);
  expect((await api.all("/webhooks")).map(({ ticketCodes }) => ticketCodes)).toEqual([
    true,
    true,
    false,
  ]);
  const { performance, purchase } = ticketingSteps(api);
  const { no, tickets } = await purchase(await performance(), "ann");
  const token = keys["orders:read"].key;
  expect((await api.send("GET", `/v1/admin/orders/${no}`, { token })).body.tickets).toEqual(
    tickets,
  );
  await receivers[1].drained();
  expect(receivers[1].events()[0].data.tickets[0].code).toBe(tickets[0].code);
});
