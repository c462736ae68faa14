import { afterAll, expect, test } from "vitest";
import { askForCode, redeem, startMailServer } from "../support/mock-servers.ts";
import { behindProxy } from "../support/operators.ts";
import { bargainSteps, drawSteps, importSheet } from "../support/promotions.ts";
import { startStack } from "../support/stack.ts";

const mailServer = await startMailServer();
const { api, stop } = await startStack({ ...mailServer.settings, ...behindProxy });
afterAll(() => stop().then(mailServer.stop));

const { offer, help } = bargainSteps(api);
const { lottery, lotteryOfCodes } = drawSteps(api);
let people = 0;

/** Someone who has signed in by mail. */
async function aShopper(language) {
  const to = `shopper-${++people}@example.com`;
  const mails = () => mailServer.mails.filter((mail) => mail.to[0] === to);
  await askForCode(api, to, { language });
  const { token } = (await redeem(api, to, mails()[0].code)).body;
  const headers = { "idempotency-key": "key" };
  return {
    to,
    post: async (path, body) => (await api.send("POST", path, { token, headers, body })).body,
    async notice() {
      await expect.poll(mails).toHaveLength(2);
      return mails()[1].text;
    },
  };
}

test.each([
  ["en", 400, false, /down to \S*4\.00, as order \w+\. Pay for it/],
  ["en", 0, false, /down to \S*0\.00, as order \w+\.(?! Pay)/],
  ["zh-CN", 400, true, /已到底价 ¥4\.00.*请在订单失效前付款/],
])(
  "a won bargain is mailed in %s, at %i (reserved: %s)",
  async (language, floorPrice, reserveStock, words) => {
    const id = await offer({ item: { cuts: 1, floorPrice }, rules: { reserveStock } });
    const owner = await aShopper(language);

    await help(await owner.post(`/v1/campaigns/${id}/bargains`, { item: "a" }), "bob");

    expect(await owner.notice()).toMatch(words);
  },
);

test("a prize is mailed, asking for an address only for goods, and never with its code", async () => {
  const [ann, bob] = [await aShopper("en"), await aShopper("en")];

  await ann.post(`/v1/campaigns/${await lottery()}/draws`);
  const { orderNo } = await bob.post(`/v1/campaigns/${await lotteryOfCodes(["HUSH-1"])}/draws`);

  expect(await ann.notice()).toContain("Give your address");
  expect(await bob.notice()).toContain(`won a prize in A sale, as order ${orderNo}`);
  expect(await bob.notice()).not.toMatch(/address|HUSH-/);
});

test("a sheet of chances finds someone by the address that they signed in with", async () => {
  const [id, ann] = [await lottery({ rules: { chancesTotal: 0 } }), await aShopper("en")];

  await importSheet(api, id, "chances", `email,chances\n${ann.to.toUpperCase()},2`);

  expect(await ann.post(`/v1/campaigns/${id}/draws`)).toMatchObject({ chancesLeft: 1 });
});
