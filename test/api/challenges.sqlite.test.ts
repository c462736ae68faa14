import { afterAll, describe, expect, test, vi } from "vitest";
import { crowd, tally, verdict } from "../support/api.ts";
import {
  encodeSolution,
  fairnessSteps,
  keyAt,
  littleWork,
  people,
  solve,
} from "../support/fairness.ts";
import { askForCode, startCouriers } from "../support/mock-servers.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { behindProxy, fromNewAddress } from "../support/operators.ts";
import { stackForTest } from "../support/sites.ts";
import { done } from "../support/task-boards.ts";

const couriers = await startCouriers();
const settings = { ...littleWork, ...behindProxy, ...couriers.settings };
const { api, advance, stop } = await startStackWithMovableTime({
  ...settings,
  signInChallenge: "always",
});
afterAll(() => Promise.all([stop(), couriers.stop()]));

const { aCampaignFor, puzzle, solutionFor, order } = fairnessSteps(api);
const always = { challenge: { when: "always" } };
const refused = "403 challenge_required";

describe("a challenge that is always on", () => {
  test.each(["order", "bid", "start", "help", "draw"])(
    "guards each %s, but not the repeat of a success",
    async (action) => {
      const { id, act } = await aCampaignFor(action, always);
      expect(verdict(await act("ann", { key: "once" }))).toBe(refused);

      const first = await act("ann", {
        key: "once",
        solution: await solutionFor(id, "ann", action),
      });

      expect(verdict(first)).toBe("201");
      expect((await act("ann", { key: "once" })).body).toEqual(first.body);
      expect(verdict(await act("ann"))).toBe(refused);
    },
  );

  test("guards joining, but not looking again with one's own place", async () => {
    const { id, act: join } = await aCampaignFor("join", always);
    expect(verdict(await join("ann"))).toBe(refused);

    const { place } = await done(join("ann", { solution: await solutionFor(id, "ann", "join") }));

    expect(verdict(await join("ann", { place }))).toBe("200");
    expect(verdict(await join("bob", { place }))).toBe(refused);
  });

  test("leaves alone the actions that it does not name", async () => {
    const { act } = await aCampaignFor("order", {
      challenge: { when: "always", actions: ["join"] },
    });

    expect(verdict(await act("ann"))).toBe("201");
  });
});

describe("a solution", () => {
  test("is good for one person, campaign and action, once", async () => {
    const [{ id, act }, other] = [await aCampaignFor("order", always), await api.sale(always)];
    const solution = await solutionFor(id, "ann", "order");

    expect(verdict(await act("bob", { solution }))).toBe(refused);
    expect(verdict(await order(other, "ann", { solution }))).toBe(refused);
    expect(verdict(await act("ann", { solution: await solutionFor(id, "ann", "join") }))).toBe(
      refused,
    );
    expect(tally(await crowd(10, () => act("ann", { solution })))).toEqual({
      201: 1,
      [refused]: 9,
    });
  });

  test("is spent however it is spelt, and even if its request is refused", async () => {
    const { id, act } = await aCampaignFor("order", always);
    const { challenge, solution } = solve((await puzzle(id, "ann", "order")).challenge);
    const body = { lines: [{ item: "nothing", quantity: 1 }] };
    const first = await act("ann", { body, solution: encodeSolution({ challenge, solution }) });

    const respelt = encodeSolution({ solution: { ...solution, counter: 0 }, challenge });

    expect(verdict(first)).toBe("400 invalid_request");
    expect(verdict(await act("ann", { solution: respelt }))).toBe(refused);
  });

  test.each([
    [90, "201"],
    [121, refused],
  ])("to a challenge %i seconds old is answered %s", async (seconds, expected) => {
    const { id, act } = await aCampaignFor("order", always);
    const earlier = vi.spyOn(Date, "now").mockReturnValue(Date.now() - seconds * 1000);
    const solution = await solutionFor(id, "ann", "order").finally(() => earlier.mockRestore());

    expect(verdict(await act("ann", { solution }))).toBe(expected);
  });

  test("that took no work, or is malformed, is refused and spends nothing", async () => {
    const { id, act } = await aCampaignFor("order", always);
    const { challenge } = await puzzle(id, "ann", "order");
    const { keyPrefix } = challenge.parameters;
    const firstTry = { counter: 0, derivedKey: keyAt(challenge, 0) };
    const eased = { ...challenge.parameters, keyPrefix: firstTry.derivedKey.slice(0, 2) };
    const wrong = [
      { challenge, solution: firstTry },
      { challenge, solution: { counter: 0, derivedKey: keyPrefix.padEnd(64, "0") } },
      { challenge: { ...challenge, parameters: eased }, solution: firstTry },
      { challenge: { parameters: { ...eased, keySignature: undefined } }, solution: firstTry },
      { challenge: { parameters: null, signature: 1 }, solution: [] },
      ...[{ challenge }, {}, [], null, 7, "text"],
    ];

    for (const solution of [...wrong.map(encodeSolution), "not base64!", ""])
      expect(verdict(await act("ann", { solution })), solution).toBe(refused);
    expect(verdict(await act("ann", { solution: encodeSolution(solve(challenge)) }))).toBe("201");
  });
});

describe("a challenge on signals", () => {
  const aSale = () => aCampaignFor("order", { challenge: { when: "on_signals" } });

  test("meets a request with no device id, and a solution lets it through", async () => {
    const { id, act } = await aSale();

    expect(verdict(await act("ann", { device: "phone" }))).toBe("201");
    expect(verdict(await act("ann"))).toBe(refused);
    expect(verdict(await act("ann", { device: "not an id" }))).toBe(refused);
    expect(verdict(await act("ann", { solution: await solutionFor(id, "ann", "order") }))).toBe(
      "201",
    );
  });

  test("meets a person's eleventh request in ten seconds", async () => {
    const { act } = await aSale();

    const answers = await crowd(11, (index) => act("ann", { device: `phone-${index}` }));

    expect(tally(answers)).toEqual({ 201: 10, [refused]: 1 });
    expect(verdict(await act("bob", { device: "tablet" }))).toBe("201");
    await advance({ seconds: 10 });
    expect(verdict(await act("ann", { device: "phone" }))).toBe("201");
  });

  test("meets everyone on a device that a fourth account has used within the hour", async () => {
    const [{ act }, other] = [await aSale(), await aSale()];
    const device = "shared";
    for (const person of people(3)) await done(act(person, { device }));

    expect(verdict(await act("ann", { device }))).toBe(refused);
    expect(verdict(await other.act("ann", { device }))).toBe("201");
    await advance({ seconds: 3500 });
    expect(verdict(await act("person-0", { device }))).toBe(refused);
    await advance({ seconds: 101 });
    expect(verdict(await act("ann", { device }))).toBe("201");
  });

  test.each([
    ["/24", (index) => `203.0.113.${index}`, "203.0.114.1"],
    ["/48", (index) => `2001:db8:1:${index}::1`, "2001:db8:2::1"],
  ])("meets the thirty-first account from one %s", async (_, addressOf, elsewhere) => {
    const { act } = await aSale();

    const answers = await crowd(31, (index) =>
      act(`person-${index}`, { device: `phone-${index}`, address: addressOf(index) }),
    );

    expect(tally(answers)).toEqual({ 201: 30, [refused]: 1 });
    expect(verdict(await act("ann", { device: "tablet", address: elsewhere }))).toBe("201");
  });
});

describe("sending a sign-in code", () => {
  const ask = async (on, to, headers) =>
    verdict(await askForCode(on, to, { headers: { ...fromNewAddress(), ...headers } }));

  test("can need a solution for that recipient, however it is typed", async () => {
    const [to, other] = ["+8613800000001", "+8613800000002"];
    const body = { to: "+86 138 0000 0001" };
    const { challenge } = await done(api.send("POST", "/v1/sign-in/challenges", { body }));
    const solved = { "rushgate-challenge": encodeSolution(solve(challenge)) };

    expect(await ask(api, to)).toBe(refused);
    expect(await ask(api, other, solved)).toBe(refused);
    expect(await ask(api, to, solved)).toBe("201");
    expect(await ask(api, to, solved)).toBe(refused);
    expect([couriers.codesTo(to).length, couriers.codesTo(other).length]).toEqual([1, 0]);
  });

  test("with challenges off is refused after an address's thirty", async () => {
    const own = await stackForTest({ ...settings, signInChallenge: "off" });
    const headers = { ...fromNewAddress(), "rushgate-challenge": "unchecked" };

    const answers = await crowd(31, (n) =>
      askForCode(own.api, `+86139000001${10 + n}`, { headers }),
    );

    expect(tally(answers)).toEqual({ 201: 30, "429 rate_limited": 1 });
  });

  test("on signals counts each recipient as an account", async () => {
    const own = await stackForTest({ ...settings, signInChallenge: "on_signals" });
    const answers = [];

    for (const digit of [1, 2, 3, 4])
      answers.push(await ask(own.api, `+861390000000${digit}`, { "rushgate-device": "phone" }));

    expect(answers).toEqual(["201", "201", "201", refused]);
    expect(await ask(own.api, "+8613900000005")).toBe(refused);
  });
});
