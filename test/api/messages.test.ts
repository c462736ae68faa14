import { afterAll, expect, test } from "vitest";
import { sweepRecipients } from "../../src/store/broadcast-recipients.ts";
import { crowd, verdict } from "../support/api.ts";
import { messageSteps, news } from "../support/messages.ts";
import { startCouriers } from "../support/mock-servers.ts";
import { restart } from "../support/sites.ts";
import { startStack } from "../support/stack.ts";

const couriers = await startCouriers();
const settings = { ...couriers.settings, bulkMailPerSecond: "20" };
const stack = await startStack(settings);
afterAll(() => stack.stop().then(couriers.stop));

const { api, sql } = stack;
const { hold, write, list, finished, readersOf } = messageSteps(api, couriers);

test("a message that a restart interrupts reaches each holder once, across pages of orders", async () => {
  const id = await api.sale({ stock: 1000, perUserLimit: null });
  const early = ["early", "twice", "found"];
  for (const name of early) await hold(id, name);
  await api.admin("POST", `/orders/${(await hold(id, "cancelled")).no}/cancel`);
  await api.refund((await api.confirm(await hold(id, "refunded"))).body);
  await crowd(500, (index) => hold(id, `silent${index % 250}`, {}));
  const late = Array.from({ length: 20 }, (_, index) => `late${index}`);
  await Promise.all([...late, "twice", "twice"].map((name) => hold(id, name)));
  await hold(id, "found", {});
  const { body: preview } = await write(id, news, { path: "/preview" });

  const answers = await crowd(3, () => write(id, news, { key: "once" }));
  await hold(id, "afterwards");
  await expect.poll(() => readersOf(news.text).length).toBeGreaterThan(0);
  await Promise.all(stack.nodes.map((node) => node.stop()));
  expect(readersOf(news.text)).not.toContain("early");
  await restart(stack, undefined, settings);

  const message = await finished(id);
  expect(readersOf(news.text)).toEqual([...early, ...late].sort());
  expect(message).toMatchObject({ sent: 23, failed: 0, unreachable: 250, waiting: 0 });
  expect(preview.audience).toEqual({ email: 23, phone: 0, unreachable: 250 });
  expect(answers.map(({ body }) => body.id)).toEqual(Array(3).fill(message.id));
  expect(await list(id)).toHaveLength(1);
  expect(verdict(await write(id, { ...news, text: "Other" }, { key: "once" }))).toMatch(
    /key_reused/,
  );
});

test("a message that is stopped goes to nobody else, and is then swept of its recipients", async () => {
  const [id, other] = [await api.sale(), await api.sale()];
  for (const campaignId of [id, other]) await hold(campaignId, "ann");
  couriers.mailServer.refusal = () => "Later";
  const { body: message } = await write(id, { ...news, text: "A mistake" });
  const { body: kept } = await write(other, { ...news, text: "Goes on" });
  for (const campaignId of [id, other])
    await expect
      .poll(() => list(campaignId))
      .toMatchObject([{ waiting: 1, lastError: expect.stringContaining("Later") }]);
  const stop = (campaignId) => write(campaignId, {}, { path: `/${message.id}/stop` });

  expect(verdict(await stop(other))).toBe("404 not_found");
  expect((await stop(id)).body).toMatchObject({ status: "stopped", sent: 0, waiting: 0 });
  await sweepRecipients(stack.nodes[0].engine.store, new AbortController().signal);

  expect(await sql("select broadcast_id from broadcast_recipients")).toEqual([
    { broadcast_id: kept.id },
  ]);
  couriers.mailServer.mails.length = 0;
  couriers.mailServer.refusal = () => undefined;
  await sql("update outbox set due_at = 1 where status = 'pending'");
  await expect.poll(() => sql("select id from outbox where status = 'pending'")).toEqual([]);
  expect([readersOf("A mistake"), readersOf("Goes on")]).toEqual([[], ["ann"]]);
  expect(await list(id)).toMatchObject([{ status: "stopped", sent: 0 }]);
  expect(verdict(await write(other, {}, { path: `/${kept.id}/stop` }))).toBe("409 wrong_state");
});
