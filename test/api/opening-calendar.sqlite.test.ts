import { afterAll, expect, test } from "vitest";
import { verdict } from "../support/api.ts";
import { startStack } from "../support/stack.ts";

const { api, stop } = await startStack({ publicUrl: "https://shop.test" });
afterAll(stop);

const download = (id, query = "") => api.send("GET", `/v1/campaigns/${id}/opening.ics${query}`);
const linesOf = ({ body }) => body.replaceAll("\r\n ", "").split("\r\n");
const field = (answer, name) => linesOf(answer).find((line) => line.startsWith(`${name}:`));
const round = (year) => ({
  opensAt: `${year}-03-01T02:00:00Z`,
  closesAt: `${year}-03-02T02:00:00Z`,
  release: { a: 1 },
});

test("the file has the opening, an alarm and the link, and a later one replaces it", async () => {
  const id = await api.sale({ title: "茶; tea, too", opensAt: "2100-03-01T10:00:00+08:00" });

  const first = await download(id);
  await api.admin("PATCH", `/campaigns/${id}`, { opensAt: "2100-03-02T10:00:00+08:00" });
  const second = await download(id);

  expect(first.headers["content-type"]).toBe("text/calendar; charset=utf-8");
  expect(linesOf(first)).toEqual(
    expect.arrayContaining([
      "SUMMARY:茶\\; tea\\, too",
      "DTSTART:21000301T020000Z",
      "TRIGGER:-PT10M",
      `URL;VALUE=URI:https://shop.test/campaigns/${id}`,
    ]),
  );
  expect(field(second, "DTSTART")).toBe("DTSTART:21000302T020000Z");
  expect(field(second, "UID")).toBe(field(first, "UID"));
  expect(field(second, "SEQUENCE")).not.toBe(field(first, "SEQUENCE"));
});

test("it is of the next round, or of the one that is named", async () => {
  const id = await api.sale({ rounds: [2020, 2100, 2101].map(round) });

  expect(field(await download(id), "DTSTART")).toBe("DTSTART:21000301T020000Z");
  expect(field(await download(id, "?round=2"), "DTSTART")).toBe("DTSTART:21010301T020000Z");
  expect(verdict(await download(id, "?round=3"))).toBe("400 invalid_request");
});

test("there is none for a draft, for a sale that is open, or for one that was closed", async () => {
  const later = { opensAt: "2100-03-01T02:00:00Z" };
  const closed = await api.sale(later);
  await api.admin("POST", `/campaigns/${closed}/close`);

  expect(verdict(await download(await api.draft(later)))).toBe("404 not_found");
  expect(verdict(await download(await api.sale()))).toBe("404 not_found");
  expect(verdict(await download(closed))).toBe("409 closed");
});
