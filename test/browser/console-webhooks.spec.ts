import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { Webhook } from "standardwebhooks";
import {
  button,
  choose,
  createOwner,
  field,
  fill,
  finishDialog,
  heading,
  link,
  markup,
  row,
} from "./support/console.ts";
import { test as base, expect, expectAccessible, laptop } from "./support/fixtures.ts";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  receiver: async ({}, use) => {
    const receiver = { status: 200, requests: [] };
    const server = createServer(async (request, response) => {
      receiver.requests.push([await text(request), request.headers]);
      // The long wait leaves the next attempt to the operator.
      response.writeHead(receiver.status, { "retry-after": "3600" }).end();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    await use(Object.assign(receiver, { url: `http://127.0.0.1:${server.address().port}/events` }));
    server.close().closeAllConnections();
  },
});

test("a private address is refused, with the setting that allows it", async ({
  site,
  receiver,
  visitor,
}) => {
  const page = await visitor(laptop);
  await createOwner(page, site);
  await link(page, "Webhooks").click();
  await button(page, "Add a webhook").click();
  await fill(page, { URL: "events" });
  await button(page, "Save").click();
  await expect(field(page, "URL")).toHaveAccessibleDescription(/^Enter an http or https address/);
  await fill(page, { URL: receiver.url });
  await button(page, "Save").click();
  await expect(field(page, "URL")).toHaveAccessibleDescription(/list it in RUSHGATE_WEBHOOK_ALLOW/);
});

test("a webhook is added, replayed, rotated, edited, disabled and removed", async ({
  launch,
  receiver,
  visitor,
}) => {
  const site = await launch("serve", ["--webhook-allow", "127.0.0.1"]);
  const page = await visitor(laptop);
  await createOwner(page, site);
  const dialog = page.getByRole("dialog");
  async function takeSecret() {
    const secret = await dialog.getByText(/^whsec_/).textContent();
    await finishDialog(page, "Done");
    return new Webhook(secret);
  }

  await link(page, "Webhooks").click();
  await button(page, "Add a webhook").click();
  await fill(dialog, { URL: receiver.url, Description: markup });
  await dialog.getByText("Send every event").click();
  await button(dialog, "Save").click();
  await expect(dialog).toContainText("Choose at least one.");
  await dialog.getByText("order.held").click();
  await expectAccessible(page);
  await button(dialog, "Save").click();
  const first = await takeSecret();
  await expectAccessible(page);
  await link(page, receiver.url).click();
  await expect(heading(page, markup)).toBeVisible();

  receiver.status = 503;
  const { no } = await site.order(await site.sale(), "buyer-1", { note: markup });
  await expect(row(page, no)).toContainText(/Waiting.*HTTP 503/);
  await expectAccessible(page);
  receiver.status = 200;
  await button(page, "Replay all undelivered").click();
  await expect(row(page, no)).toContainText("Delivered");
  await button(row(page, no), "Details").click();
  await expect(dialog.getByRole("definition")).toHaveText(["HTTP 503", "HTTP 200"]);
  await expect(dialog.getByRole("region", { name: "Body" })).toContainText("<img src=x");
  await expectAccessible(page);
  await finishDialog(page, "Done");
  await button(row(page, no), "Replay").click();
  await expect.poll(() => receiver.requests.length).toBe(3);
  expect(first.verify(...receiver.requests[2])).toMatchObject({ type: "order.held", data: { no } });

  await button(page, "Rotate secret").click();
  await button(dialog, "Rotate secret").click();
  const second = await takeSecret();
  await button(page, "Edit").click();
  await dialog.getByText("Send every event").click();
  await finishDialog(page, "Save");
  await expect(page.getByText("All events")).toBeVisible();
  await button(page, "Send a test").click();
  await expect(row(page, /^test/)).toContainText("Delivered");
  expect(second.verify(...receiver.requests[3])).toMatchObject({ type: "test" });
  await choose(page, "Status", "Failed");
  await expect(page.getByText("No deliveries found.")).toBeVisible();

  await button(page, "Disable").click();
  await finishDialog(page, "Disable");
  await expect(page.getByText("Nothing is sent")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Enable").click();
  await expect(page.getByText("Enabled")).toBeVisible();
  await button(page, "Remove").click();
  await finishDialog(page, "Remove");
  await expect(page.getByText("No webhooks yet.")).toBeVisible();

  await link(page, "Action log").click();
  await expect(row(page, "Added a webhook")).toContainText("Events: order.held");
  await expect(page.getByRole("table")).not.toContainText(/[a-z]Webhook|replay[A-Z]|deliveryId/);
});
