import { afterAll, expect, test } from "vitest";
import { secrets, signToken, tokenFor, verdict } from "../support/api.ts";
import { askForCode, redeem, signInByCode, startCouriers } from "../support/mock-servers.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { behindProxy } from "../support/operators.ts";

const couriers = await startCouriers();
const settings = { ...behindProxy, ...couriers.settings, phoneRegions: "CN,HK,US" };
const { api, stop, advance } = await startStackWithMovableTime(settings);
afterAll(() => Promise.all([stop(), couriers.stop()]));

const me = (token) => api.send("GET", "/v1/me", { token });
const partsOf = (token) =>
  token.split(".", 2).map((part) => JSON.parse(Buffer.from(part, "base64url")));

test.each([
  [
    "+8613800138000",
    [
      "13800138000",
      " 138 0013-8000 ",
      "+86 (138) 0013 8000",
      "(+86) 13800138000",
      "008613800138000",
      "8613800138000",
    ],
  ],
  [
    "+8613900139000",
    ["＋８６　１３９００１３９０００", "\u202d139 0013 9000\u202c", "013900139000"],
  ],
  ["+85251234567", ["+852 5123 4567", "00852-5123-4567"]],
  ["ann@example.com", [" Ann@Example.COM ", "ａｎｎ＠ｅｘａｍｐｌｅ．ｃｏｍ", "ann@example。com"]],
  ["annlee@gmail.com", ["Ann.Lee+sale@gmail.com", "a.n.n.lee@googlemail.com"]],
  ["ann@outlook.com", ["ann+2@outlook.com"]],
  ["ann@icloud.com", ["ann+2@icloud.com"]],
  ["ann@xn--fsqu00a.example", ["ann@例子.example"]],
])("%s is one person however it is typed", async (contact, spellings) => {
  const { userId } = await signInByCode(api, couriers, contact);
  expect(userId).toMatch(/^rushgate:/);

  for (const typed of spellings) {
    await advance({ seconds: 3601 });
    expect(verdict(await askForCode(api, typed)), typed).toBe("201");
    const { body } = await redeem(api, typed, couriers.codesTo(contact).at(-1));
    expect((await me(body.token)).body, typed).toEqual({
      userId,
      contact,
      name: null,
      level: 0,
      tags: [],
    });
  }
});

test("dots, tags and hyphens tell people apart where a provider may do so", async () => {
  const contacts = ["bob@example.com", "b.ob@example.com", "bob+1@example.com"];
  contacts.push("bob@yahoo.com", "bob-1@yahoo.com", "bob@outlook.com", "b.ob@outlook.com");

  const people = await Promise.all(contacts.map((to) => signInByCode(api, couriers, to)));

  for (const [index, { token }] of people.entries()) {
    expect((await me(token)).body.contact).toBe(contacts[index]);
  }
  expect(new Set(people.map(({ userId }) => userId)).size).toBe(contacts.length);
});

test("the longest address can sign in", async () => {
  const to = `${"a".repeat(64)}@${`${"b".repeat(60)}.`.repeat(2)}${"c".repeat(58)}.example`;

  const { token } = await signInByCode(api, couriers, to);

  expect((await me(token)).body.contact).toBe(to);
});

test.each([
  ["a country that is not listed", "+44 7400 123456"],
  ["a country that shares a listed one's code", "+1 876 210 1234"],
  ["a fixed line", "010 6552 9988"],
  ["a premium number", "+1 900 234 5678"],
  ["a number cut short", "1380013800"],
  ["a number among words", "call 13800138000"],
  ["two addresses", "ann@example.com,bob@example.com"],
  ["an address with a header", "ann@example.com\r\nBcc: bob@example.com"],
  ["an address with a name", "Ann <ann@example.com>"],
  ["an address with nothing before its tag", "+tag@gmail.com"],
  ["an address with no domain", "ann@"],
])("no code goes to %s", async (_, to) => {
  expect((await askForCode(api, to)).body.errors).toMatchObject([{ field: "to" }]);
});

test("a built-in token lasts 30 days, and does not say how to reach its holder", async () => {
  const { token, userId } = await signInByCode(api, couriers, "+8613700137000");

  const [, claims] = partsOf(token);

  expect(claims.sub).toBe(userId);
  expect(Math.round((claims.exp - Date.now() / 1000) / 3600)).toBe(30 * 24);
  expect(JSON.stringify(claims)).not.toContain("13700137000");
});

test("no token that a host can sign is a built-in shopper's", async () => {
  const { token, userId } = await signInByCode(api, couriers, "+8613600136000");
  const [header, claims] = partsOf(token);
  const forged = [
    tokenFor(userId),
    signToken(claims, secrets.jwtSecret, header),
    signToken({ ...claims, sub: "ann" }, secrets.jwtSecret, header),
    signToken(claims, secrets.jwtSecret, { kid: header.kid, alg: "HS256" }),
    signToken(claims, secrets.secret, header),
  ];

  for (const other of forged) expect(verdict(await me(other))).toBe("401 unauthenticated");
  expect((await me(tokenFor("+8613600136000"))).body.contact).toBeNull();
});

test("a host's token may have a key id of its own, and gives its name, level and tags", async () => {
  const claims = {
    sub: "ann",
    name: "Ann",
    level: 3,
    tags: ["van"],
    exp: Math.floor(Date.now() / 1000) + 600,
  };

  const token = signToken(claims, secrets.jwtSecret, { alg: "HS256", typ: "JWT", kid: "2027" });

  expect((await me(token)).body).toEqual({
    userId: "ann",
    name: "Ann",
    contact: null,
    level: 3,
    tags: ["van"],
  });
});
