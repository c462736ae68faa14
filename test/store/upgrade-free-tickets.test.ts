import { expect, test } from "vitest";
import { upgradeRefunds } from "../../src/store/migrations/0011-refunds.ts";
import { schemaEditor } from "../../src/store/migrations/schema-editor.ts";
import { Session } from "../../src/store/session.ts";
import { Api } from "../support/api.ts";
import { chosen, row, seated, ticketingSteps } from "../support/performances.ts";
import { connectTo, dialectOf, siteForTest } from "../support/sites.ts";

test("free tickets that version 0.2.0 issued for blocked seats are found in the ledger", async () => {
  const site = await siteForTest();
  const api = new Api((await site.startNode()).url);
  const { performance, manage, invite, refund, takenSeats } = ticketingSteps(api);
  const id = await performance({
    items: [seated(row("A", [1, 2, 3])), seated(row('包厢"', [1]), "b")],
  });
  await manage(id, "POST", "/seats/block", { seats: ["A1", "A3", '包厢"1'] });
  const { body: mixed } = await invite(id, chosen("A1", "A2", '包厢"1'));
  await manage(id, "POST", "/seats/release", { seats: ["A3"] });
  const { body: afterRelease } = await invite(id, chosen("A3"));
  await site.sql(`update orders set details = replace(details, ',"wasBlocked":true', '')`);
  expect((await api.admin("GET", `/orders/${mixed.no}`)).body.writeOffs).toBeUndefined();

  const [dialect, connection] = [dialectOf(site), await connectTo(site)];
  const schema = await schemaEditor(dialect.schema, connection);
  for (const _ of [1, 2]) await upgradeRefunds(schema, new Session(dialect, connection));

  for (const order of [mixed, afterRelease]) await refund(order);
  expect(await takenSeats(id)).toEqual(["A1", '包厢"1']);
  await api.expectCleanAudit(id);
});
