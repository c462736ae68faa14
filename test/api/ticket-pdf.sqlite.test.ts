// Left out of `npm test`, because it needs poppler-utils.
import { afterAll, expect, test } from "vitest";
import { secrets, tokenFor } from "../support/api.ts";
import { best, row, seated, ticketingSteps, upTo } from "../support/performances.ts";
import { scanPage, textOfPages } from "../support/printed.ts";
import { startStack } from "../support/stack.ts";

const { api, nodes, stop } = await startStack();
afterAll(stop);

const { performance, purchase, scan, refund } = ticketingSteps(api);
const rules = { venue: "Filharmonia Łódzka", startsAt: "2099-06-12T19:30:00+02:00" };

async function download(path, token) {
  const headers = { authorization: `Bearer ${token}` };
  const answer = await fetch(`${nodes[0].url}/v1${path}`, { headers });
  expect(answer.status).toBe(200);
  return Buffer.from(await answer.arrayBuffer());
}

const pdfOf = (userId, { no }, language = "en") =>
  download(`/orders/${no}/tickets.pdf?language=${language}`, tokenFor(userId));

test("the code on each printed page opens the door, once", async () => {
  const id = await performance({ rules, timeZone: "Europe/Warsaw" });
  const order = await purchase(id, "ann", best(2));

  const own = await pdfOf("ann", order);
  const atTheCounter = await download(`/admin/orders/${order.no}/tickets.pdf`, secrets.adminKey);

  const statuses = [];
  for (const [pdf, page] of [
    [own, 1],
    [atTheCounter, 2],
    [own, 2],
  ])
    statuses.push((await scan(id, scanPage(pdf, page))).status);
  expect(statuses).toEqual([201, 201, 409]);
  expect(textOfPages(own)[0]).toMatch(
    /A night.*12 June 2099 19:30.*Filharmonia Łódzka.*Stalls, row A, seat \d/,
  );
  expect(own.length).toBeLessThan(40_000);
});

test("names print as they are written, or in Latin letters if no font has them", async () => {
  const id = await performance({ rules: { namedTickets: true } });
  const names = ["Nguyễn Thị Hường", "Żaneta Łęcka", "Zoe Zięba", "刘䶮堃", "王𬱖玥", "김민수"];
  const pages = [];

  // One document each, since they share their fonts and must not spoil them for the next.
  for (const [index, name] of names.entries()) {
    const holders = [{ name: name.normalize("NFD"), document: `PASS000${index}` }];
    pages.push(textOfPages(await pdfOf(name, await purchase(id, name, { holders }), "zh-CN"))[0]);
  }

  expect(pages).toEqual(names.with(-1, "GimMinSu").map((name) => expect.stringContaining(name)));
  expect(pages[0]).toContain("持票人");
});

test("the receipt has the seller, fees, tax and refunds, and a refunded ticket has no page", async () => {
  const seller = { name: "Riverside Ltd", address: "1 Quay St", taxNumber: "GB 123" };
  await api.admin("PATCH", "/shop", { seller });
  const id = await performance({
    currency: "EUR",
    items: [
      {
        ...seated(row("A", upTo(2))),
        price: 5000,
        priceTypes: [{ key: "c", name: "Child", price: 2000 }],
      },
    ],
    fees: [{ key: "f", name: "Booking fee", perUnit: 250 }],
    tax: { name: "VAT", ratePpm: 200_000, included: false },
  });
  const lines = [{ seats: ["A1"] }, { seats: ["A2"], priceType: "c" }];
  const order = await purchase(id, "bob", { lines });
  await refund(order, { tickets: [order.tickets[0].id] });

  const [ticket, receipt, ...rest] = textOfPages(await pdfOf("bob", order));

  expect(ticket).toMatch(/seat 2.*Tier a · Child/);
  expect(receipt).toMatch(/Riverside Ltd.*1 Quay St.*Tax number: GB 123/);
  expect(receipt).toContain("Tier a · 1 refunded 1 €50.00 €50.00");
  expect(receipt).toContain(
    "Subtotal €70.00 Booking fee €5.00 VAT 20% €15.00 Total paid €90.00 Refunded -€63.00 Total after refunds €27.00",
  );
  expect(rest).toEqual([]);
});

test("the longest texts that the API takes leave the code on its page", async () => {
  const id = await performance({
    title: "长".repeat(200),
    seats: row("A", [1], "W".repeat(100)),
    rules: { ...rules, venue: "馆\n".repeat(100), namedTickets: true },
  });
  const holders = [{ name: "名".repeat(100), document: "PASS1234" }];
  const order = await purchase(id, "cy", { holders });

  const pdf = await pdfOf("cy", order);

  expect(textOfPages(pdf)).toHaveLength(2);
  expect(scanPage(pdf, 1)).toBe(order.tickets[0].code);
});
