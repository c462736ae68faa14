import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { crowd, tally, verdict } from "../support/api.ts";
import { encodeSolution, littleWork, solve } from "../support/fairness.ts";
import { askForCode, redeem, startCouriers } from "../support/mock-servers.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { behindProxy, fromNewAddress } from "../support/operators.ts";
import { patient } from "../support/sites.ts";

const couriers = await startCouriers();
const stack = await startStackWithMovableTime({
  ...patient,
  ...behindProxy,
  ...littleWork,
  ...couriers.settings,
});
afterAll(() => Promise.all([stack.stop(), couriers.stop()]));

const { api, advance } = stack;
let people = 0;
const aNumber = () => `+86138${`${++people}`.padStart(8, "0")}`;
const otherThan = (code) => `${(Number(code) + 1) % 1e6}`.padStart(6, "0");
const [refused, limited] = ["401 unauthenticated", "429 rate_limited"];

const onDevice = (id, from = fromNewAddress()) => ({ ...from, "rushgate-device": id });

async function aCode(to = aNumber(), headers = fromNewAddress()) {
  // A node remembers a refusal for a second, whatever the database's clock does.
  await expect.poll(async () => verdict(await askForCode(api, to, { headers }))).toBe("201");
  const code = couriers.codesTo(to).at(-1);
  return { to, code, use: async (typed = code) => verdict(await redeem(api, to, typed, headers)) };
}

describe("a code", () => {
  test("is six digits that only its recipient sees", async () => {
    const to = aNumber();

    const answer = await askForCode(api, to);

    const [code] = couriers.codesTo(to);
    expect(code).toMatch(/^\d{6}$/);
    expect(answer.body).toEqual({ validSeconds: 300, resendSeconds: 60 });
    const rows = await stack.sql("select * from sign_in_codes");
    expect(JSON.stringify(rows)).not.toMatch(new RegExp(`\\b${code}\\b`));
  });

  test("works once, however many use it at once", async () => {
    const { to, code } = await aCode();

    const answers = await crowd(10, () => redeem(api, to, code));

    expect(tally(answers)).toEqual({ 201: 1, [refused]: 9 });
  });

  test("works for nobody else", async () => {
    const { code, use } = await aCode();

    expect(verdict(await redeem(api, aNumber(), code))).toBe(refused);
    expect(await use()).toBe("201");
  });

  test("may be typed with spaces and in full-width digits", async () => {
    const { code, use } = await aCode();

    expect(await use(code.replace(/\d/g, (digit) => `${"０１２３４５６７８９"[digit]} `))).toBe(
      "201",
    );
  });

  test("lasts five minutes", async () => {
    const [early, late] = [await aCode(), await aCode()];

    await advance({ seconds: 270 });
    expect(await early.use()).toBe("201");

    await advance({ seconds: 31 });
    expect(await late.use()).toBe(refused);
  });

  test.each([
    [4, "201"],
    [5, refused],
  ])("after %i wrong tries at once answers %s", async (tries, expected) => {
    const { code, use } = await aCode();

    expect(await crowd(tries, () => use(otherThan(code)))).toEqual(Array(tries).fill(refused));

    expect(await use()).toBe(expected);
  });

  test("that is asked for again is the same while it lasts, with fresh tries", async () => {
    const headers = fromNewAddress();
    const old = await aCode(aNumber(), headers);
    await crowd(5, () => old.use(otherThan(old.code)));
    await advance({ seconds: 61 });

    const again = await aCode(old.to, headers);

    expect(again.code).toBe(old.code);
    expect(await again.use()).toBe("201");
  });

  test("is another once it has been used or has expired", async () => {
    const to = aNumber();
    const seed = async () =>
      (await stack.sql(`select seed from sign_in_codes where contact = '${to}'`))[0].seed;
    const first = await aCode(to);
    const seeds = [await seed()];
    await first.use();

    for (const seconds of [61, 301]) {
      await advance({ seconds });
      await aCode(to);
      seeds.push(await seed());
    }

    expect(new Set(seeds).size).toBe(3);
    expect(new Set(couriers.codesTo(to)).size).toBeGreaterThan(1);
  });
});

describe("a stranger", () => {
  const carrier = fromNewAddress();
  const guess = ({ to, code }, headers) => redeem(api, to, otherThan(code), headers);

  test.each([
    ["elsewhere", fromNewAddress(), fromNewAddress],
    ["at the same address", onDevice("phone", carrier), () => carrier],
    ["with many device ids", onDevice("phone", carrier), (n) => onDevice(`bot-${n}`, carrier)],
  ])("who guesses from %s cannot void a code", async (_, shopper, stranger) => {
    const sent = await aCode(aNumber(), shopper);

    await crowd(20, (index) => guess(sent, stranger(index)));

    expect(await sent.use()).toBe("201");
  });

  test("cannot void it by asking for another, and has ten free tries for each message", async () => {
    const sent = await aCode(aNumber(), onDevice("phone"));
    await advance({ seconds: 61 });
    const theirs = await aCode(sent.to, onDevice("bot"));

    await crowd(5, () => theirs.use(otherThan(sent.code)));
    await crowd(5, (index) => guess(sent, onDevice(`bot-${index}`)));

    expect(await theirs.use()).toBe(refused);
    expect(verdict(await redeem(api, sent.to, sent.code, onDevice("bot-5")))).toBe(
      "403 challenge_required",
    );
    expect(await sent.use()).toBe("201");
  });

  test.each([
    [5, "201"],
    [25, refused],
  ])(
    "who asked first and then guessed %i times leaves its owner a challenge and %s",
    async (tries, expected) => {
      const sent = await aCode(aNumber(), onDevice("bot"));
      async function solving(device) {
        const { body } = await api.send("POST", "/v1/sign-in/challenges", {
          body: { to: sent.to },
        });
        return { ...onDevice(device), "rushgate-challenge": encodeSolution(solve(body.challenge)) };
      }
      for (let index = 0; index < tries; index++) await guess(sent, await solving(`bot-${index}`));

      expect(verdict(await redeem(api, sent.to, sent.code, await solving("phone")))).toBe(expected);
    },
  );

  test("who uses up a person's codes does not stop them on a device that they have used", async () => {
    const first = await aCode(aNumber(), onDevice("phone"));
    await first.use();
    const { to } = first;
    for (let time = 0; time < 4; time++) {
      await advance({ seconds: 61 });
      await aCode(to);
    }
    await advance({ seconds: 61 });
    expect(verdict(await askForCode(api, to, { headers: onDevice("bot") }))).toBe(limited);

    expect(await (await aCode(to, onDevice("phone"))).use()).toBe("201");
  });

  test("gets no free guesses from messages that the provider refuses", async () => {
    const to = aNumber();
    const { reply } = couriers.provider;
    onTestFinished(() => Object.assign(couriers.provider, { reply }));
    couriers.provider.reply = async () => {
      await guess({ to, code: couriers.codesTo(to)[0] });
      return [500, {}];
    };

    expect(verdict(await askForCode(api, to))).toBe("503 busy");

    expect(verdict(await askForCode(api, to))).toBe(limited);
  });
});

describe("one person", () => {
  test("gets one code a minute, whoever asks and however they spell it", async () => {
    const to = aNumber();

    const answers = await crowd(8, (index) => askForCode(api, index < 4 ? to : to.slice(3)));

    expect(tally(answers)).toEqual({ 201: 1, "429 rate_limited": 7 });
    expect(couriers.codesTo(to)).toHaveLength(1);
    const wait = Number(answers.find(({ status }) => status === 429).headers["retry-after"]);
    expect(wait).toBeGreaterThan(30);
    expect(wait).toBeLessThanOrEqual(61);
    expect(verdict(await redeem(api, to, couriers.codesTo(to)[0]))).toBe("201");
  });

  test("gets five an hour and ten a day", async () => {
    const to = aNumber();
    const hoursToWait = async () =>
      Math.ceil((await askForCode(api, to)).headers["retry-after"] / 3600);

    for (const hours of [1, 23]) {
      for (let time = 0; time < 5; time++) {
        await aCode(to);
        await advance({ seconds: 61 });
      }
      await expect.poll(hoursToWait).toBe(hours);
      await advance({ seconds: hours * 3600 });
    }

    await aCode(to);
    expect(couriers.codesTo(to)).toHaveLength(11);
  });
});

describe("one address", () => {
  test("gets 30 codes an hour, and then one for each challenge that is solved", async () => {
    const headers = fromNewAddress();

    const answers = await crowd(33, () => askForCode(api, aNumber(), { headers }));

    expect(tally(answers)).toEqual({ 201: 30, "403 challenge_required": 3 });
    const to = aNumber();
    const { body } = await api.send("POST", "/v1/sign-in/challenges", { body: { to } });
    const solved = { ...headers, "rushgate-challenge": encodeSolution(solve(body.challenge)) };
    expect(verdict(await askForCode(api, aNumber(), { headers: solved }))).toBe(
      "403 challenge_required",
    );
    expect(verdict(await askForCode(api, to, { headers: solved }))).toBe("201");
  });

  test("signs in however many wrong tries its neighbours have made", async () => {
    const headers = fromNewAddress();
    const { use } = await aCode(aNumber(), headers);

    const answers = await crowd(103, () => redeem(api, aNumber(), "123456", headers));

    expect(tally(answers)).toEqual({ [refused]: 103 });
    expect(await use()).toBe("201");
  });
});

test("a form on another site cannot have a code sent", async () => {
  const to = aNumber();

  const answer = await askForCode(api, to, { headers: { "content-type": "text/plain" } });

  expect(verdict(answer)).toBe("403 forbidden");
  expect(couriers.codesTo(to)).toEqual([]);
});
