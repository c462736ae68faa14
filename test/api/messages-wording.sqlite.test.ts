import { afterAll, expect, onTestFinished, test } from "vitest";
import { verdict } from "../support/api.ts";
import { messageSteps, news } from "../support/messages.ts";
import { signInByCode, startCouriers } from "../support/mock-servers.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { behindProxy } from "../support/operators.ts";
import { ticketingSteps } from "../support/performances.ts";
import { stackForTest } from "../support/sites.ts";
import { addReceiver, allowLoopback } from "../support/webhooks.ts";

const couriers = await startCouriers();
const { mailServer, provider } = couriers;
const { api, sql, advance, stop } = await startStackWithMovableTime({
  ...{ ...couriers.settings, ...allowLoopback, ...behindProxy },
  ...{ noticeChannels: "email,phone", bulkMailPerSecond: "100", bulkSmsPerSecond: "100" },
  publicUrl: "https://shop.test",
});
afterAll(() => stop().then(couriers.stop));

const { hold, write, list, finished, readersOf } = messageSteps(api, couriers);
const { performance, draftPerformance } = ticketingSteps(api);
const rules = { startsAt: "2099-02-01T19:30:00+08:00", venue: "City Hall" };
const edit = (id, body) => api.admin("PATCH", `/campaigns/${id}`, body);
const lastMailTo = (name) => mailServer.mails.findLast(({ to }) => `${to}`.startsWith(`${name}@`));

test("a preview, a test and the message itself have the same words, on each channel", async () => {
  const id = await api.sale();
  const { token } = await signInByCode(api, couriers, "+8613800138000");
  await api.order(id, "", { headers: { authorization: `Bearer ${token}` } });
  await hold(id, "ann");
  const english = { ...news, language: "en" };

  const { body: preview } = await write(id, english, { path: "/preview" });
  await write(id, { ...english, to: "Olga@example.com" }, { path: "/test" });
  expect(readersOf(news.text)).toEqual(["olga"]);
  await write(id);

  expect(await finished(id)).toMatchObject({ ...news, type: "announcement", sent: 2 });
  expect(preview.audience).toEqual({ email: 1, phone: 1, unreachable: 0 });
  expect(preview.email.text).toMatch(RegExp(`^${news.text}[^]*A sale[^]*/campaigns/${id}`));
  for (const name of ["olga", "ann"])
    expect(lastMailTo(name).text.replaceAll("\r", "")).toBe(preview.email.text);
  expect(preview.phone.text).toBe(`A sale: ${news.subject}\n${news.text}`);
  expect(JSON.parse(provider.requests.at(-1).body)).toMatchObject({
    type: "notice.announcement",
    data: { to: "+8613800138000", text: preview.phone.text },
  });
});

test("a message that is refused at every attempt counts as failed, and a test says so at once", async () => {
  const id = await api.sale();
  await hold(id, "gone");
  mailServer.refusal = ({ to }) => `No mailbox ${to}`;
  onTestFinished(() => Object.assign(mailServer, { refusal: () => undefined }));

  const tested = await write(id, { ...news, to: "olga@example.com" }, { path: "/test" });
  await write(id);
  await expect.poll(() => list(id)).toMatchObject([{ lastError: expect.any(String) }]);
  await sql("update outbox set due_at = 1, attempts = 5 where status = 'pending'");

  expect(tested.body).toMatchObject({ detail: expect.stringContaining("No mailbox") });
  expect(await finished(id)).toMatchObject({
    ...{ sent: 0, failed: 1 },
    lastError: expect.stringContaining("No mailbox the recipient"),
  });
});

test("what cannot be sent is refused, and starts nothing", async () => {
  const id = await api.sale();
  const fieldOf = async (...call) => (await write(id, ...call)).body.errors[0].field;

  expect(await fieldOf({ ...news, subject: "Two\r\nlines" })).toBe("subject");
  expect(await fieldOf({ ...news, text: " " })).toBe("text");
  expect(await fieldOf({ ...news, text: "x".repeat(1600) })).toBe("text");
  expect(await fieldOf({ ...news, to: "nobody" }, { path: "/test" })).toBe("to");
  expect(verdict(await write(await api.draft()))).toBe("409 wrong_state");
  expect(await list(id)).toEqual([]);
});

test("with no channel, a message is refused by the settings' names", async () => {
  const { api } = await stackForTest();

  const { body } = await messageSteps(api, couriers).write(await api.sale());

  expect(body).toMatchObject({
    code: "wrong_state",
    detail: expect.stringContaining("RUSHGATE_SMTP_URL"),
  });
});

test("a performance that moves tells each holder in their language, and the webhook what changed", async () => {
  const receiver = await addReceiver(api, { events: ["campaign.changed"] }, onTestFinished);
  const [id, draft] = [await performance({ rules }), await draftPerformance({ rules })];
  await api.confirm(await hold(id, "bob"));
  await hold(id, "li", { email: "li@example.com", locale: "zh-CN" });
  await expect.poll(() => readersOf("A night")).toEqual(["bob"]);
  const startsAt = "2099-03-01T20:00:00+08:00";

  await edit(draft, { rules: { startsAt } });
  await edit(id, { title: "A night", rules });
  await edit(id, { perUserLimit: 4 });
  await edit(id, { rules: { startsAt } });

  expect(await finished(id)).toMatchObject({ type: "changed", sent: 2 });
  expect([await list(id), await list(draft)].map(({ length }) => length)).toEqual([1, 0]);
  expect(lastMailTo("bob").text).toMatch(/1 March 2099 at 20:00.*1 February 2099 at 19:30/s);
  expect(lastMailTo("li").text).toContain("新时间：2099年3月1日");
  const [{ createdAt }] = await list(id);
  expect((await api.admin("GET", `/campaigns/${id}`)).body.movedAt).toBe(createdAt);
  expect((await api.admin("GET", `/campaigns/${draft}`)).body).not.toHaveProperty("movedAt");
  await receiver.drained();
  const changes = receiver.events().map(({ data }) => data);
  expect(changes.sort((one, other) => one.changed.length - other.changed.length)).toMatchObject([
    { campaignId: id, changed: ["perUserLimit"], after: { perUserLimit: 4 } },
    { changed: ["closesAt", "rules.startsAt"], before: { rules }, after: { rules: { startsAt } } },
  ]);
});

test("a second change replaces a message that is held up, so nobody is left with the first", async () => {
  const id = await performance({ rules });
  for (const name of ["quick", "slow"]) await hold(id, name);
  mailServer.refusal = ({ to }) => `${to}`.startsWith("slow@") && "Later";
  await edit(id, { rules: { venue: "Arena" } });
  await expect.poll(() => list(id)).toMatchObject([{ sent: 1, lastError: expect.any(String) }]);

  await edit(id, { rules: { venue: "Stadium" } });
  mailServer.mails.length = 0;
  mailServer.refusal = () => undefined;
  await advance({ seconds: 6 });

  await finished(id);
  await expect.poll(() => sql("select id from outbox where status = 'pending'")).toEqual([]);
  expect(await list(id)).toMatchObject([{ sent: 2 }, { status: "replaced", sent: 1 }]);
  expect([readersOf("Stadium"), readersOf("Arena")]).toEqual([["quick", "slow"], []]);
});
