import { expect, test } from "vitest";
import { upgradeDoor } from "../../src/store/migrations/0016-door.ts";
import { schemaEditor } from "../../src/store/migrations/schema-editor.ts";
import { Session } from "../../src/store/session.ts";
import { connectTo, dialectOf, stackForTest } from "../support/sites.ts";

test("a confirmation that was refused for its seats is still answered as it was", async () => {
  const stack = await stackForTest();
  const { api } = stack;
  const { body: order } = await api.order(await api.sale(), "ann");
  const [dialect, connection] = [dialectOf(stack), await connectTo(stack)];
  const session = new Session(dialect, connection);
  const refusal = JSON.stringify({ code: "seat_taken", detail: "Gone.", more: { seats: ["A1"] } });
  await session.insert("confirmations", [
    { order_no: order.no, reference: "r", amount: 1, at: 0, refusal },
  ]);

  const schema = await schemaEditor(dialect.schema, connection);
  await upgradeDoor(schema, session);
  await upgradeDoor(schema, session);

  const repeat = await api.admin("POST", `/orders/${order.no}/confirm`, {
    reference: "r",
    amount: 1,
  });
  expect(repeat).toMatchObject({ status: 410, body: { code: "seat_taken", seats: ["A1"] } });
});
