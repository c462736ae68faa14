import { expect, onTestFinished, test } from "vitest";
import { ownerToken } from "../../src/access/identity/owner-link.ts";
import { ownerLink } from "../../src/cli/owner-link.ts";
import { crowd, secrets, tally, verdict } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { browserOf, password } from "../support/operators.ts";

async function aFirstStart() {
  const stack = await startStackWithMovableTime();
  onTestFinished(stack.stop);
  const { api, nodes } = stack;
  const [, token] = (await ownerLink(nodes[0])).split("#token=");
  return {
    ...stack,
    token,
    claim: (body) =>
      api.send("POST", "/v1/console/owner", {
        body: { token, username: "olga", name: "Olga", password, ...body },
      }),
    needsOwner: async () => (await api.send("GET", "/v1/console/session")).body.needsOwner,
  };
}

test("the link creates an owner and signs them in, once", async () => {
  const { api, claim, needsOwner, advance } = await aFirstStart();
  expect(await needsOwner()).toBe(true);
  await advance({ seconds: 25 * 60 });
  expect(verdict(await claim({ password: "too short" }))).toBe("400 invalid_request");

  const browser = browserOf(api, await claim());

  expect(await needsOwner()).toBe(false);
  expect(verdict(await claim({ username: "second" }))).toBe("409 wrong_state");
  expect((await browser.send("GET", "/v1/admin/operators")).body.data).toMatchObject([
    { username: "olga", role: "owner" },
  ]);
  expect(await api.all("/log")).toContainEqual(
    expect.objectContaining({ action: "createOwner", target: browser.operator.id }),
  );
});

test("of several who use the link at once, one becomes the owner", async () => {
  const { api, claim } = await aFirstStart();

  const answers = await crowd(4, (index) => claim({ username: `owner-${index}` }));

  expect(tally(answers)).toEqual({ 201: 1, "409 wrong_state": 3 });
  expect(await api.all("/operators")).toHaveLength(1);
});

test("a link that is forged, extended or over half an hour old creates nobody", async () => {
  const { token, claim, needsOwner, advance } = await aFirstStart();
  const [expiry, signature] = token.split(".");
  const forged = [
    ownerToken(secrets.jwtSecret, Date.now()),
    `${Number(expiry) + 1}.${signature}`,
    `${expiry}.`,
    token.slice(0, -1),
    secrets.adminKey,
  ];

  for (const other of forged) expect(verdict(await claim({ token: other }))).toBe("403 forbidden");
  await advance({ seconds: 30 * 60 + 5 });

  expect(verdict(await claim())).toBe("403 forbidden");
  expect(await needsOwner()).toBe(true);
});
