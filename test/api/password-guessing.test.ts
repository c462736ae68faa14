import { scryptSync } from "node:crypto";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { Api, crowd, tally, verdict } from "../support/api.ts";
import { aClient, codeOf } from "../support/clients.ts";
import { littleWork } from "../support/fairness.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import {
  addOperator,
  behindProxy,
  fromNewAddress,
  password,
  signInAsNew,
  trySignIn,
} from "../support/operators.ts";

const { api, nodes, sql, startNode, stop, advance } = await startStackWithMovableTime({
  ...behindProxy,
  ...littleWork,
});
afterAll(stop);

const fiveThenRefused = { "401 unauthenticated": 5, "429 rate_limited": 7 };
const guessTwelve = async (username, from) =>
  tally(
    await crowd(12, (index) =>
      trySignIn(api, index % 3 ? username : username.toUpperCase(), `guess ${index}`, from),
    ),
  );

test("guesses at once, on any node, get five tries, and then that address must wait", async () => {
  await addOperator(api, "ann");
  const stranger = fromNewAddress();

  expect(await guessTwelve("ann", stranger)).toEqual(fiveThenRefused);

  const right = await trySignIn(api, "ann", password, stranger);
  expect(verdict(right)).toBe("429 rate_limited");
  expect(Number(right.headers["retry-after"])).toBeGreaterThan(600);
  expect(verdict(await trySignIn(api, "ann")), "from her own address").toBe("201");

  await advance({ seconds: 15 * 60 });
  await expect.poll(async () => (await trySignIn(api, "ann", password, stranger)).status).toBe(201);
});

test("a name that does not exist is throttled alike", async () => {
  expect(await guessTwelve("nobody", fromNewAddress())).toEqual(fiveThenRefused);
});

test("right passwords use up no tries", async () => {
  await addOperator(api, "bob");
  const office = fromNewAddress();

  for (let time = 0; time < 6; time++) {
    expect((await trySignIn(api, "bob", password, office)).status).toBe(201);
  }
});

test("a new password lifts a lock-out", async () => {
  const { id } = await addOperator(api, "cat");
  const office = fromNewAddress();
  expect(await guessTwelve("cat", office)).toEqual(fiveThenRefused);

  await api.admin("PATCH", `/operators/${id}`, { password: "one she can remember" });

  expect(verdict(await trySignIn(api, "cat", "one she can remember", office))).toBe("201");
});

test("an open session cannot be used to guess the password either", async () => {
  const dan = await signInAsNew(api, "dan");
  const body = { currentPassword: "a guess", newPassword: "chosen by a stranger" };

  const answers = await crowd(7, () => dan.send("POST", "/v1/console/password", body));

  expect(tally(answers)).toEqual({ "400 invalid_request": 5, "429 rate_limited": 2 });
});

describe("a stranger's guesses", () => {
  const onDevice = (id, from) => ({ ...from, "rushgate-device": id });

  /** At the real cost, some hundred guesses would take most of a minute. */
  async function addWithCheapHash(username) {
    await addOperator(api, username);
    const key = scryptSync(password, "salt", 32, { N: 16, r: 8, p: 1 }).toString("base64url");
    const hash = ["scrypt", 16, 8, 1, "salt", key].join("$");
    await sql(`update operators set password_hash = '${hash}' where username = '${username}'`);
  }

  function aBrowser(from) {
    const { client } = aClient(nodes[0], { headers: () => from });
    return async (username, typed = password) =>
      codeOf(await client.post("/v1/console/session", { body: { username, password: typed } }));
  }

  /** Each guess comes from a new device, which solves any challenge. */
  async function guessMany(count, username, from) {
    const codes = [];
    for (let time = 0; time < count; time++) codes.push(await aBrowser(from())(username, "guess"));
    return codes.filter((code) => code === "unauthenticated").length;
  }

  test("through a proxy that is not trusted lock out only the stranger", async () => {
    const node = await startNode();
    onTestFinished(node.stop);
    const direct = new Api(node.url);
    await addWithCheapHash("eve");
    const stranger = fromNewAddress();

    await crowd(5, () => trySignIn(direct, "eve", "guess", stranger));

    expect(verdict(await trySignIn(direct, "eve", password, stranger))).toBe("429 rate_limited");
    expect(verdict(await trySignIn(direct, "eve"))).toBe("201");
  });

  test("from the operator's own address cost a new browser only a challenge", async () => {
    await addWithCheapHash("fay");
    const carrier = fromNewAddress();

    expect(await guessMany(30, "fay", () => carrier)).toBe(30);

    const unsolved = await trySignIn(api, "fay", password, onDevice("laptop", carrier));
    expect(verdict(unsolved)).toBe("403 challenge_required");
    expect(await aBrowser(carrier)("fay")).toBe("ok");
  });

  test("from one address stop at 60, and leave every other address a way in", async () => {
    await addWithCheapHash("gus");
    const stranger = fromNewAddress();

    expect(await guessMany(62, "gus", () => stranger)).toBe(60);

    expect(await aBrowser(fromNewAddress())("gus")).toBe("ok");
  });

  test("from anywhere stop at 100, and never reach a browser that has signed in", async () => {
    await addWithCheapHash("hal");
    const laptop = aBrowser(fromNewAddress());
    expect(await laptop("hal")).toBe("ok");

    expect(await guessMany(102, "hal", fromNewAddress)).toBe(100);

    expect(await laptop("hal")).toBe("ok");
  });
});
