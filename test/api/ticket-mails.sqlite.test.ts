import { afterAll, expect, test, vi } from "vitest";
import { crowd, tally, tokenFor, verdict } from "../support/api.ts";
import { cashierSteps } from "../support/box-office.ts";
import { aClient } from "../support/clients.ts";
import { askForCode, startCouriers } from "../support/mock-servers.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { behindProxy } from "../support/operators.ts";
import { best, standing, ticketingSteps } from "../support/performances.ts";
import { pictureFiles, upload } from "../support/pictures.ts";
import { codesIn, countPages, fileOf, picturesIn } from "../support/printed.ts";

const couriers = await startCouriers();
const { mailServer, provider } = couriers;
const { api, nodes, sql, advance, stop } = await startStackWithMovableTime({
  ...couriers.settings,
  ...behindProxy,
  noticeChannels: "email,phone",
  publicUrl: "https://shop.test",
});
afterAll(() => stop().then(couriers.stop));

const { performance, purchase, hold, scan, refund } = ticketingSteps(api);
const rules = { venue: "Hall <i>One</i>", startsAt: "2099-06-12T19:30:00+08:00" };

const as = (userId, claims = { email: `${userId}@example.com`, locale: "en" }) => ({
  headers: { authorization: `Bearer ${tokenFor(userId, claims)}` },
});
const mailsTo = (userId) => mailServer.mails.filter(({ to }) => to[0] === `${userId}@example.com`);
const mailTo = (userId, index = 0) => vi.waitUntil(() => mailsTo(userId)[index], 30_000);
const download = (userId, { no }) => api.shopper(userId, "GET", `/v1/orders/${no}/tickets.pdf`);
const setLogo = async (bytes) =>
  api.admin("PATCH", "/shop", { logo: (await upload(api, bytes)).body.id });

test("the mail has the show, the place, the local time and codes that open the door", async () => {
  const showId = (await api.admin("POST", "/shows", { title: "Swans & <b>Lakes" })).body.id;
  const id = await performance({ showId, rules });

  const { no, tickets } = await purchase(id, "ann", { ...best(2), ...as("ann") });

  const mail = await mailTo("ann");
  for (const part of [mail.text, mail.html]) {
    expect(part).toMatch(/Friday,? 12 June 2099 19:30/);
    for (const { seat } of tickets) expect(part).toContain(`Stalls, row A, seat ${seat.number}`);
  }
  expect(mail.text).toContain("Swans & <b>Lakes\nA night");
  expect(mail.text).toContain(`https://shop.test/orders/${no}`);
  expect(mail.html).toContain("Hall &lt;i&gt;One");
  expect(mail.html).not.toMatch(/<[bi]>/);
  expect(`${fileOf(mail, ".ics")}`).toMatch(/DTSTART:20990612T113000Z.*LOCATION:Hall <i>One/s);
  expect(countPages(fileOf(mail, ".pdf"))).toBe(3);
  expect(codesIn(mail)).toEqual(tickets.map(({ code }) => code));
  expect((await scan(id, codesIn(mail)[0])).status).toBe(201);
});

test("it is in the shopper's language, and a performance with no time has no calendar file", async () => {
  const claims = { email: "bo@example.com", locale: "zh" };

  await purchase(await performance(), "bo", { ...best(1), ...as("bo", claims) });

  const mail = await mailTo("bo");
  expect(mail.html).toMatch(/lang="zh-CN".*订单已确认.*Stalls A排\d座/s);
  expect(fileOf(mail, ".ics")).toBeUndefined();
});

test("a party of 100 gets a small mail with ten codes, and a PDF with them all", async () => {
  const id = await performance({ items: [standing(100)], rules });

  await purchase(id, "cy", { ...best(100, "floor"), ...as("cy") });

  const mail = await mailTo("cy");
  expect(picturesIn(mail)).toHaveLength(10);
  expect(mail.html).toContain("90 more");
  expect(mail.html.length).toBeLessThan(30_000);
  expect(mail.size).toBeLessThan(500_000);
  expect(countPages(fileOf(mail, ".pdf"))).toBe(101);
});

test("a mail that is tried again has the tickets as they are then, and its refusal leaks no code", async () => {
  mailServer.refusal = ({ to, text }) =>
    to[0] === "di@example.com" ? text.split("Ticket 1")[1] : undefined;
  const order = await purchase(await performance(), "di", { ...best(2), ...as("di") });
  const logOf = async () =>
    (await sql(`select log from outbox where subject = '${order.no}'`))[0].log;
  await expect.poll(logOf).toContain("the code");
  mailServer.refusal = () => undefined;

  await refund(order, { tickets: [order.tickets[0].id] });
  await advance({ seconds: 6 });

  const confirmations = () => mailsTo("di").filter(({ subject }) => /confirmed/.test(subject));
  await expect.poll(confirmations).toHaveLength(2);
  expect(codesIn(confirmations()[1])).toEqual([order.tickets[1].code]);
  expect((await logOf()).replaceAll(" ", "")).not.toContain(order.tickets[0].code);
});

test("after a transfer each person is sent only their own tickets, and only the payer a receipt", async () => {
  const id = await performance({ rules: { ...rules, transfers: true } });
  const order = await purchase(id, "kim", { ...best(2), ...as("kim") });
  const [kept, given] = order.tickets;
  const post = (userId, path, body) =>
    api.send("POST", `/v1${path}`, {
      body,
      headers: { ...as(userId).headers, "idempotency-key": "k" },
    });
  await mailTo("kim");

  const { token } = (await post("kim", `/orders/${order.no}/transfers`, { tickets: [given.id] }))
    .body;
  const [received] = (await post("lee", "/transfers/accept", { token })).body.tickets;

  const [theirs, taken] = [await mailTo("lee"), await mailTo("kim", 1)];
  expect(codesIn(theirs)).toEqual([received.code]);
  expect(countPages(fileOf(theirs, ".pdf"))).toBe(1);
  expect(theirs.text).toMatch(/https:\/\/shop.test\/tickets$/);
  expect(taken).toMatchObject({ subject: expect.stringContaining("accepted"), attachments: [] });
  expect(countPages((await download("lee", order)).body)).toBe(1);

  await api.admin("POST", `/orders/${order.no}/tickets/resend`, { ticketId: kept.id });
  const again = await mailTo("kim", 2);
  expect(codesIn(again)).toEqual([kept.code]);
  expect(countPages(fileOf(again, ".pdf"))).toBe(2);

  await refund(order, { tickets: [given.id] });
  expect((await mailTo("lee", 1)).subject).toContain("no longer valid");
  expect(verdict(await download("lee", order))).toBe("404 not_found");
});

test("a text message stays one sentence, with no code", async () => {
  const phone = "+8613800138000";

  const { no } = await purchase(await performance({ rules }), "ed", as("ed", { phone }));

  await expect
    .poll(() => provider.requests.map(({ body }) => JSON.parse(body).data))
    .toMatchObject([{ to: phone, text: `您在“A night”的订单 ${no} 已确认。` }]);
});

test("someone who bought at the box office is texted codes that open the door", async () => {
  const [id, contact] = [await performance(), "+8613900139000"];

  await cashierSteps(api).sell(id, { ...best(2), contact });

  const { text } = await vi.waitUntil(
    () =>
      provider.requests.map(({ body }) => JSON.parse(body).data).find(({ to }) => to === contact),
    10_000,
  );
  const scans = await Promise.all(
    text
      .split("票码：")[1]
      .split(", ")
      .map((code) => scan(id, code)),
  );
  expect(scans.map(({ status }) => status)).toEqual([201, 201]);
});

test("the PDF is for the order's owner, once it is paid for, and only so often", async () => {
  const id = await performance();
  const [held, paid] = [await hold(id, "flo"), await purchase(id, "gus")];
  const goods = (await api.order(await api.sale(), "flo")).body;

  const refused = [
    await download("flo", held),
    await download("flo", paid),
    await download("flo", goods),
  ];
  const answers = await crowd(21, () => download("gus", paid));

  expect(refused.map(verdict)).toEqual(["409 wrong_state", "404 not_found", "404 not_found"]);
  expect(tally(answers)).toEqual({ 200: 20, "429 rate_limited": 1 });
  expect(answers.find(({ status }) => status === 200).headers).toMatchObject({
    "content-type": "application/pdf",
    "cache-control": "no-store",
  });
});

test("the SDK says how to download it", async () => {
  const { no } = await purchase(await performance(), "hal");
  const { client } = aClient(nodes[0], { token: tokenFor("hal") });

  const { url, headers } = client.ticketsPdfRequest(no, "en");

  expect(await (await fetch(url, { headers })).text()).toMatch(/^%PDF.*\/Lang \(en\)/s);
});

test("a sign-in code has the shop's name, colour and logo, whatever kind of picture that is", async () => {
  const seller = { name: "Tea & Co", address: "1 High St\nLeeds" };
  await api.admin("PATCH", "/shop", { name: "<Tea>", colour: "#ffd400", seller });
  await setLogo(pictureFiles["image/webp"]);
  // The PDF waits for the logo to be prepared, as a sign-in code does not.
  await download("ida", await purchase(await performance(), "ida"));

  await askForCode(api, "ida@example.com");

  const mail = await mailTo("ida");
  expect(mail.html).toMatch(/#ffd400.*&lt;Tea&gt;.*Tea &amp; Co<br>1 High St<br>Leeds/s);
  expect(mail.html).toContain(`>${mail.code}<`);
  expect(picturesIn(mail)).toMatchObject([{ contentType: "image/jpeg", related: true }]);
});

test("a damaged logo is left out, and the tickets still arrive", async () => {
  await setLogo(pictureFiles["image/png"].subarray(0, 45));

  const { tickets } = await purchase(await performance(), "jo", as("jo"));

  const mail = await mailTo("jo");
  expect(picturesIn(mail)).toHaveLength(1);
  expect(codesIn(mail)).toEqual([tickets[0].code]);
});
