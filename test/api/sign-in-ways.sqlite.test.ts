import { afterAll, expect, test } from "vitest";
import { parseSettings } from "../../src/runtime/config/settings.ts";
import { verdict } from "../support/api.ts";
import { askForCode, redeem, startCouriers } from "../support/mock-servers.ts";
import { stackForTest } from "../support/sites.ts";

const couriers = await startCouriers();
afterAll(couriers.stop);

const loginUrl = "https://www.example.com/login";
const contacts = { email: "ann@example.com", phone: "+8613800138000" };

test.each([
  [{}, ["email", "phone"]],
  [{ phoneSignIn: "off" }, ["email"]],
  [{ loginUrl }, []],
  [{ loginUrl, phoneSignIn: "on" }, ["phone"]],
])("with mail, SMS and %j, people can sign in by %j", async (settings, ways) => {
  const { api } = await stackForTest({ ...couriers.settings, ...settings });
  const { signIn } = (await api.send("GET", "/v1/shop")).body;

  for (const [way, to] of Object.entries(contacts)) {
    const before = couriers.codesTo(to).length;
    await askForCode(api, to);
    const [code = "000000", ...more] = couriers.codesTo(to).slice(before);
    const isSignedIn = verdict(await redeem(api, to, code)) === "201";
    expect([signIn[way], isSignedIn, more], way).toEqual([
      ways.includes(way),
      ways.includes(way),
      [],
    ]);
  }
});

test.each([
  ["emailSignIn", /RUSHGATE_EMAIL_SIGN_IN.*RUSHGATE_SMTP_URL/],
  ["phoneSignIn", /RUSHGATE_PHONE_SIGN_IN.*RUSHGATE_SMS_PROVIDER/],
  ["wechatSignIn", /RUSHGATE_WECHAT_SIGN_IN.*RUSHGATE_WECHAT_APP_SECRET/],
])("%s cannot be on without its account", (name, complaint) => {
  expect(() => parseSettings({ [name]: "on" })).toThrow(complaint);
  expect(parseSettings({ [name]: "off" })[name]).toBe("off");
});
