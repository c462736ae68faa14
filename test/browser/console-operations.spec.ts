import { join } from "node:path";
import Database from "better-sqlite3";
import { startMailServer, startProvider, webhookSecret } from "../support/mock-servers.ts";
import { startAlipay, startStripe } from "../support/providers/index.ts";
import { keysOf, withoutArmour } from "../support/providers/keys.ts";
import {
  button,
  createOwner,
  field,
  fill,
  heading,
  link,
  markup,
  password,
  row,
  signIn,
} from "./support/console.ts";
import { expect, expectAccessible, laptop, phone, test } from "./support/fixtures.ts";

const check = (page, name) => page.getByRole("region", { name, exact: true });

async function startSms() {
  const sms = await startProvider();
  const settings = { smsProvider: "webhook", smsUrl: sms.url, smsSecret: webhookSecret };
  return Object.assign(sms, { settings });
}

async function startAlipayWithWrongKey() {
  const alipay = await startAlipay();
  alipay.settings.alipayPublicKey = withoutArmour(keysOf("merchant").publicPem);
  return alipay;
}

async function signInAs(page, site, role) {
  await site.admin("POST", "/operators", { username: role, name: role, role, password });
  await page.goto(`${site.url}/console/sign-in`);
  await signIn(page, role);
}

test("the checklist says what is wrong and what to set, and sends tests", async ({
  siteWith,
  visitor,
}) => {
  const [site, mail, sms, stripe] = await siteWith(
    startMailServer,
    startSms,
    startStripe,
    startAlipayWithWrongKey,
  );
  const page = await visitor(laptop);
  await createOwner(page, site);
  await link(page, "Go live").click();

  await expect(check(page, "Public address")).toContainText(
    /Failed.*without HTTPS.*RUSHGATE_PUBLIC_URL/,
  );
  await expect(check(page, "Alipay")).toContainText(
    /Failed.*not yours.*RUSHGATE_ALIPAY_PUBLIC_KEY/,
  );
  await expect(check(page, "Stripe")).toContainText(/Failed.*test mode/);
  await expect(check(page, "WeChat Pay")).toContainText("Not set up");
  await expect(check(page, "SMS")).toContainText("Not tested");
  await expect(
    page.getByText("Passed: 4 · Failed: 3 · Not set up: 2 · Not tested: 2"),
  ).toBeVisible();

  await fill(page, { "Your email address": "olga@example.com", "Your mobile number": "138" });
  await button(page, "Send a test mail").click();
  await expect(check(page, "Mail")).toContainText("Check that it arrives");
  expect(mail.mails).toMatchObject([{ to: ["olga@example.com"] }]);
  await button(page, "Send a test SMS").click();
  await expect(field(page, "Your mobile number")).toHaveAccessibleDescription(
    /^Enter a mobile number in CN/,
  );
  await expectAccessible(page);

  sms.reply = () => [401, {}];
  await fill(page, { "Your mobile number": "13800138000" });
  await button(page, "Send a test SMS").click();
  await expect(check(page, "SMS")).toContainText(/Failed.*answered 401.*RUSHGATE_SMS_SECRET/);
  sms.reply = () => [200, {}];
  await button(page, "Send a test SMS").click();
  await expect(check(page, "SMS")).toContainText("Passed");

  stripe.fail("all", "down");
  await button(page, "Test again").click();
  await expect(check(page, "Stripe")).toContainText("the keys are untested");
  await link(page, "Action log").click();
  await expect(row(page, "Sent a test message").first()).toContainText("To: +8613800138000");

  const small = await visitor({ ...phone, locale: "zh-CN" });
  await small.context().addCookies(await page.context().cookies());
  await small.goto(`${site.url}/console/go-live`);
  await expect(check(small, "公网地址")).toContainText(/未通过.*未启用 HTTPS/);
  expect(await small.evaluate(() => document.documentElement.scrollWidth)).toBe(
    phone.viewport.width,
  );
  await expectAccessible(small);
});

test("a mismatch is shown on every page until it is repaired and resumed, but not at the door", async ({
  launch,
  visitor,
}) => {
  const site = await launch("serve", ["--audit-seconds=1"]);
  const page = await visitor(laptop);
  await createOwner(page, site);
  const banner = (on) => on.getByRole("alert").filter({ hasText: "needs your attention" });
  const id = await site.sale({ title: markup });
  function conjure(units) {
    const database = new Database(join(site.dataDir, "rushgate.sqlite"));
    database.exec(`update items set total = total + ${units}, available = available + ${units}`);
    database.close();
  }
  await site.order(id, "ann");
  conjure(5);
  // A mismatch that an operator finds brings the scheduled audit forward.
  await site.admin("GET", `/campaigns/${id}/audit`);
  await expect.poll(async () => (await site.admin("GET", "/alerts")).data).toHaveLength(1);

  await expect(banner(page)).toContainText("its records disagree", { timeout: 45_000 });
  await link(page, "Action log").click();
  await expect(row(page, "Paused a campaign whose records disagree")).toContainText(
    /Scheduled audit\s*Automatic/,
  );
  await link(banner(page), markup).click();
  await expect(page.getByRole("listitem").getByText(/its counters say total 15/)).toBeVisible();
  await expect(page.getByText("The audit paused this campaign on")).toBeVisible();
  await expectAccessible(page);

  await expect(banner(page)).not.toContainText("not paused");
  await button(page, "Resume").click();
  await expect(page.getByText("On sale", { exact: true })).toBeVisible();
  await button(page, "Run the audit").click();
  await expect(banner(page)).toContainText("not paused");

  const door = await visitor(phone);
  const asked = [];
  door.on("request", (request) => asked.push(new URL(request.url()).pathname));
  await signInAs(door, site, "door");
  await expect(heading(door, "Door")).toBeVisible();
  await expect(banner(door)).toHaveCount(0);
  expect(asked).not.toContain("/v1/admin/alerts");

  await button(page, "Repair the counters…").click();
  await expect(row(page.getByRole("dialog"), "Black, 256 GB")).toContainText("15 → 10");
  await expectAccessible(page);
  await button(page.getByRole("dialog"), "Repair").dblclick();
  await expect(page.getByText("Orders, ledger and stock all agree.")).toBeVisible();
  await expect(banner(page)).toHaveCount(0);

  await link(page, "Ledger").click();
  const { orderNo, requestId } = (await site.admin("GET", `/campaigns/${id}/ledger`)).data.at(-2);
  await expect(row(page, "Counters repaired")).toHaveCount(1);
  await expect(row(page, orderNo)).toContainText(`Request ${requestId}`);
});
