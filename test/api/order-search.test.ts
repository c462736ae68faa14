import { afterAll, expect, test } from "vitest";
import { verdict } from "../support/api.ts";
import { signInByCode, startCouriers } from "../support/mock-servers.ts";
import { placeDirectly } from "../support/shoppers.ts";
import { buy } from "../support/shorthand.ts";
import { patient } from "../support/sites.ts";
import { startStack } from "../support/stack.ts";

const couriers = await startCouriers();
const { api, nodes, stop } = await startStack({ ...patient, ...couriers.settings });
afterAll(() => Promise.all([stop(), couriers.stop()]));

const newestFirst = (...orders) =>
  orders
    .map(({ no }) => no)
    .sort()
    .reverse();

/** The numbers on all the pages. */
async function search(query) {
  const numbers = [];
  for (let cursor = ""; cursor !== null; ) {
    const parameters = new URLSearchParams({ ...query, ...(cursor && { cursor }) });
    const { body } = await api.admin("GET", `/orders?${parameters}`);
    numbers.push(...body.data.map(({ no }) => no));
    cursor = body.nextCursor;
  }
  return numbers;
}

const place = async (id, userId) => (await api.order(id, userId)).body;

async function placeByCode(id, contact) {
  const { token } = await signInByCode(api, couriers, contact);
  const request = { token, headers: { "idempotency-key": "key" }, body: buy(["a", 1]) };
  const send = () => api.send("POST", `/v1/campaigns/${id}/orders`, request);
  await expect.poll(async () => (await send()).status).toBe(201);
  return (await send()).body;
}

test("person, status and campaign narrow the search, alone or together", async () => {
  const [one, two] = [await api.sale(), await api.sale()];
  const [ann1, ann2] = [await place(one, "ann"), await place(two, "ann")];
  const [bob1] = [await place(one, "bob"), await place(two, "Ann")];
  await api.admin("POST", `/orders/${ann1.no}/cancel`);

  expect(await search({ person: "ann", limit: 1 })).toEqual(newestFirst(ann1, ann2));
  expect(await search({ campaignId: one, limit: 1 })).toEqual(newestFirst(ann1, bob1));
  expect(await search({ status: "cancelled" })).toEqual([ann1.no]);
  expect(await search({ person: "ann", status: "held" })).toEqual([ann2.no]);
  expect(await search({ person: "ann", campaignId: one })).toEqual([ann1.no]);
  expect(await search({ campaignId: one, status: "held" })).toEqual([bob1.no]);
  expect(await search({ person: "an%" })).toEqual([]);
  expect(await search({ campaignId: "absent" })).toEqual([]);
});

test("a built-in shopper is found by id or by any spelling, and shown with their contact", async () => {
  const id = await api.sale();
  const byPhone = await placeByCode(id, "+8613800138000");
  const byEmail = await placeByCode(id, "cat@example.com");
  const hosts = await place(id, "13800138000");

  expect(await search({ person: byPhone.userId })).toEqual([byPhone.no]);
  expect(await search({ person: "+86 138-0013-8000" })).toEqual([byPhone.no]);
  expect(await search({ person: " Cat@Example.COM" })).toEqual([byEmail.no]);
  expect(await search({ person: "13800138000", limit: 1 })).toEqual(newestFirst(byPhone, hosts));
  expect((await api.admin("GET", `/orders/${byPhone.no}`)).body.contact).toBe("+8613800138000");
  expect((await api.admin("GET", `/orders/${hosts.no}`)).body.contact).toBeNull();
});

test.each(["cursor=1", "status=lost", "person=", "person=%00", "limit=0"])(
  "%s is refused",
  async (query) => {
    expect(verdict(await api.admin("GET", `/orders?${query}`))).toBe("400 invalid_request");
  },
);

test("rare matches are found once each, however many orders lie between them", async () => {
  const [small, big] = [await api.sale(), await api.sale({ stock: 6000 })];
  const oldest = await place(small, "dan");
  const users = Array.from({ length: 5100 }, (_, index) => `user-${index}`);
  const numbers = newestFirst(...(await placeDirectly(nodes[0], big, users)));
  // The search reads 5,000 orders at a time.
  const rare = [0, 4998, 4999, 5000, 5001, 5002, 5099].map((index) => numbers[index]);
  for (const no of rare) await api.confirm({ no, amount: 100 });

  for (const limit of [1, 3, 100]) {
    expect(await search({ status: "confirmed", limit })).toEqual(rare);
  }
  expect(await search({ campaignId: small })).toEqual([oldest.no]);
  expect(await search({ campaignId: big, limit: 1000 })).toEqual(numbers);
});
