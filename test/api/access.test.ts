import { afterAll, describe, expect, test } from "vitest";
import { secrets, signToken, tokenFor, verdict } from "../support/api.ts";
import { buy } from "../support/shorthand.ts";
import { startStack } from "../support/stack.ts";

const { api, stop } = await startStack();
afterAll(stop);

const id = await api.sale();
const { body: order } = await api.order(id, "ann");
const { paths } = (await api.send("GET", "/openapi.json")).body;

/** Every documented route that matches, aimed at things that exist. */
function routes(pattern) {
  return Object.entries(paths)
    .filter(([path]) => pattern.test(path))
    .flatMap(([path, operations]) =>
      Object.keys(operations).map((method) => [
        method.toUpperCase(),
        path.replace("{id}", id).replace("{no}", order.no).replace("{key}", "a"),
      ]),
    );
}

async function expectAllToRefuse(list, token) {
  for (const [method, path] of list) {
    const answer = await api.send(method, path, { token });
    expect(verdict(answer), `${method} ${path}`).toBe("401 unauthenticated");
    expect(answer.headers["www-authenticate"]).toBe("Bearer");
  }
  expect((await api.admin("GET", `/orders/${order.no}`)).body).toEqual({ ...order, contact: null });
}

test.each([
  ["no key", undefined],
  ["a shopper's token", tokenFor("ann")],
  ["the key cut short", secrets.adminKey.slice(0, -1)],
  ["the key in capitals", secrets.adminKey.toUpperCase()],
  ["the tokens' secret", secrets.jwtSecret],
])("every operator's route refuses %s", async (_, token) => {
  const list = routes(/^\/v1\/admin\//);

  expect(list.length).toBeGreaterThan(15);
  await expectAllToRefuse(list, token);
});

test.each([
  ["no token", undefined],
  ["the operator's key", secrets.adminKey],
])("every shopper's route refuses %s", async (_, token) => {
  const list = [
    ...routes(/^\/v1\/(me$|orders|campaigns\/\{id\}\/(orders|bargains|draws|chances))/),
    ...routes(/^\/v1\/bargains\//).filter(([method]) => method === "POST"),
  ];

  expect(list.length).toBeGreaterThan(3);
  await expectAllToRefuse(list, token);
});

test("another spelling of an operator's path still needs the key", async () => {
  const answer = await api.send("GET", "/v1/%61dmin/campaigns");

  expect(verdict(answer)).toBe("401 unauthenticated");
});

test("what needed credentials is never kept by a cache", async () => {
  const answers = [
    await api.shopper("ann", "GET", "/v1/orders"),
    await api.admin("GET", `/campaigns/${id}`),
    await api.admin("GET", `/campaigns/${id}/orders.csv`),
  ];

  for (const { headers } of answers) expect(headers["cache-control"]).toBe("no-store");
});

describe("a shopper's token", () => {
  const now = Math.floor(Date.now() / 1000);
  const claims = { sub: "bob", exp: now + 3600 };
  const [header, , signature] = signToken(claims).split(".");
  const [, otherClaims] = signToken({ ...claims, sub: "cat" }).split(".");
  const unsigned = signToken(claims, "", { alg: "none" }).replace(/[^.]+$/, "");
  const place = (token) =>
    api.send("POST", `/v1/campaigns/${id}/orders`, {
      token,
      headers: { "idempotency-key": "key" },
      body: buy(["a", 1]),
    });

  test.each([
    ["has expired", signToken({ ...claims, exp: now - 120 }), /expired/],
    ["is not valid yet", signToken({ ...claims, nbf: now + 600 }), /active|valid/],
    ["has no expiry", signToken({ sub: "bob" }), /exp/],
    ["has a null expiry", signToken({ ...claims, exp: null }), /exp/],
    ["has text for an expiry", signToken({ ...claims, exp: "never" }), /exp/],
    ["has a list for an expiry", signToken({ ...claims, exp: [] }), /exp/],
    ["is signed with another secret", signToken(claims, secrets.secret), /signature/],
    ["was altered", `${header}.${otherClaims}.${signature}`, /signature/],
    ["is unsigned", unsigned, /signature|algorithm/],
    ["is no token at all", "nonsense", /malformed/],
    ["has no claims", signToken(null), /payload|malformed/],
    ["has no user", signToken({ exp: claims.exp }), /sub/],
    ["has a number for a user", signToken({ ...claims, sub: 7 }), /sub/],
    ["has an empty user", signToken({ ...claims, sub: "" }), /sub/],
    ["has a user of 129 characters", signToken({ ...claims, sub: "u".repeat(129) }), /sub/],
    ["has NUL in its user", signToken({ ...claims, sub: "bob\0" }), /sub/],
    ["has a lone surrogate in its user", signToken({ ...claims, sub: "\ud800" }), /sub/],
  ])("that %s is refused, with the cause", async (_, token, cause) => {
    const before = await api.stock(id);

    const answer = await place(token);

    expect(verdict(answer)).toBe("401 unauthenticated");
    expect(answer.body.detail).toMatch(cause);
    expect(await api.stock(id)).toEqual(before);
  });

  test("that was accepted is refused once it expires", async () => {
    const token = signToken({ sub: "bob", exp: Math.floor(Date.now() / 1000) + 3 });
    const look = async () => verdict(await api.send("GET", "/v1/orders", { token }));

    expect([await look(), await look()]).toEqual(["200", "200"]);

    await expect.poll(look).toBe("401 unauthenticated");
  });

  test("may carry a name, a level, tags and claims of the host's own", async () => {
    const extras = { name: "Dan", level: 3, tags: ["vip"], iss: "shop", aud: "app", iat: now };

    const answer = await place(signToken({ ...claims, ...extras, sub: "dan" }));

    expect(answer).toMatchObject({ status: 201, body: { userId: "dan" } });
  });
});
