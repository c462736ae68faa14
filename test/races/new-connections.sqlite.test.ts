import { once } from "node:events";
import { connect } from "node:net";
import { expect, test } from "vitest";
import { tokenFor } from "../support/api.ts";
import { stackForTest } from "../support/sites.ts";
import { SqlTap } from "../support/sql-tap.ts";

/** As a proxy without keep-alive sends it. Resolves with the status. */
async function orderOnNewConnection(url, id, userId) {
  const body = JSON.stringify({ lines: [{ item: "a", quantity: 1 }] });
  const head = [
    `POST /v1/campaigns/${id}/orders HTTP/1.1`,
    "host: shop",
    "connection: close",
    `authorization: Bearer ${tokenFor(userId)}`,
    "idempotency-key: first",
    "content-type: application/json",
    `content-length: ${body.length}`,
  ];
  const socket = connect(new URL(url).port, "127.0.0.1");
  socket.write(`${head.join("\r\n")}\r\n\r\n${body}`);
  const [answer] = await once(socket, "data");
  socket.destroy();
  return answer.toString().split(" ")[1];
}

test("a crowd that arrives on new connections still shares its commits", async () => {
  const tap = new SqlTap();
  const { api, nodes } = await stackForTest({}, tap.wrap);
  const id = await api.sale({ stock: 100 });
  const statements = tap.record();

  const shoppers = Array.from({ length: 100 }, (_, index) => `shopper-${index}`);
  const statuses = await Promise.all(
    shoppers.map((userId) => orderOnNewConnection(nodes[0].url, id, userId)),
  );

  expect(new Set(statuses)).toEqual(new Set(["201"]));
  expect(statements.filter(({ sql }) => sql === "commit").length).toBeLessThan(50);
});
