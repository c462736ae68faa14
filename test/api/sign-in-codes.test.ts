import { afterAll, describe, expect, test } from "vitest";
import { crowd, tally, verdict } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { behindProxy, fromNewAddress } from "../support/operators.ts";
import { patient } from "../support/sites.ts";
import { askForCode, redeem, startCouriers } from "../support/stand-ins.ts";

const couriers = await startCouriers();
const stack = await startStackWithMovableTime({ ...patient, ...behindProxy, ...couriers.settings });
afterAll(() => Promise.all([stack.stop(), couriers.stop()]));

const { api, advance } = stack;
let people = 0;
const aNumber = () => `+86138${`${++people}`.padStart(8, "0")}`;
const otherThan = (code) => `${(Number(code) + 1) % 1e6}`.padStart(6, "0");
const refused = "401 unauthenticated";

async function aCode(to = aNumber()) {
  // A node remembers a refusal for a second, whatever the database's clock does.
  await expect.poll(async () => verdict(await askForCode(api, to))).toBe("201");
  const code = couriers.codesTo(to).at(-1);
  return { to, code, use: async (typed = code) => verdict(await redeem(api, to, typed)) };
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

  test("is replaced by a new one, which has tries of its own", async () => {
    const old = await aCode();
    await crowd(4, () => old.use(otherThan(old.code)));
    await advance({ seconds: 61 });

    const fresh = await aCode(old.to);

    expect(await old.use(old.code === fresh.code ? otherThan(old.code) : old.code)).toBe(refused);
    expect(await fresh.use()).toBe("201");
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
  test("gets 30 codes an hour", async () => {
    const headers = fromNewAddress();

    const answers = await crowd(33, () => askForCode(api, aNumber(), { headers }));

    expect(tally(answers)).toEqual({ 201: 30, "429 rate_limited": 3 });
  });

  test("gets 100 tries an hour", async () => {
    const headers = fromNewAddress();

    const answers = await crowd(103, () => redeem(api, aNumber(), "123456", headers));

    expect(tally(answers)).toEqual({ [refused]: 100, "429 rate_limited": 3 });
  });
});

test("a form on another site cannot have a code sent", async () => {
  const to = aNumber();

  const answer = await askForCode(api, to, { headers: { "content-type": "text/plain" } });

  expect(verdict(answer)).toBe("403 forbidden");
  expect(couriers.codesTo(to)).toEqual([]);
});
