import { afterAll, expect, test } from "vitest";
import { crowd, tally, verdict } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import {
  addOperator,
  behindProxy,
  fromNewAddress,
  password,
  signInAsNew,
  trySignIn,
} from "../support/operators.ts";

const { api, stop, advance } = await startStackWithMovableTime(behindProxy);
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
