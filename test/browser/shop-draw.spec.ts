import { execFileSync } from "node:child_process";
import { button, fillAddress, heading, openAs, ordersOf, updates } from "./shop-steps.ts";
import { expect, expectAccessible, phone, test } from "./support/fixtures.ts";

const still = { ...phone, reducedMotion: "reduce" };
const aPrize = (name, oddsPpm, more) => ({
  key: name,
  name,
  price: 100,
  stock: 5,
  oddsPpm,
  ...more,
});
const outcome = (page) => page.getByRole("main").getByRole("status");
const landing = (page) => page.getByRole("list", { name: "Prizes" }).locator("[aria-current=true]");

async function aDraw(site, items, rules) {
  // It is about noon there, so no day ends during a test.
  const hours = new Date().getUTCHours() - 12;
  const timeZone = `Etc/GMT${hours < 0 ? "" : "+"}${hours}`;
  const terms = { kind: "draw", title: "New year", currency: "USD", timeZone, items, rules };
  const { id } = await site.admin("POST", "/campaigns", terms);
  await site.admin("POST", `/campaigns/${id}/publish`);
  return id;
}

/** Changes what the server answers on its way to the page. */
function alter(page, url, change) {
  return page.route(url, async (route) => {
    const json = await (await route.fetch()).json();
    change(json);
    await route.fulfill({ json });
  });
}

test("a prize is won and claimed, and after the close the draws check out", async ({
  site,
  visitor,
}) => {
  // Twelve prizes, so the one that every roll falls on has no square of its own.
  const others = Array.from({ length: 11 }, (_, index) => aPrize(`Prize ${index + 1}`, 0));
  const mug = aPrize("Mug", 1_000_000, {
    daily: { perDay: 2, carryOver: true },
    description: "Holds a pint",
  });
  const id = await aDraw(site, [...others, mug], { chancesPerDay: 2, maxWinsPerUser: 1 });
  const page = await visitor(phone);
  await openAs(page, site, "ann", "/");
  await page.getByRole("link", { name: /Prize draw.*New year.*2 prizes left today/ }).click();
  await expect(outcome(page)).toHaveText("2 chances left");
  await expectAccessible(page);

  // Nothing may name the prize while the light runs, though the server has long since answered.
  await page.evaluate(() => {
    new MutationObserver(() => {
      const text = document.body.textContent;
      window.wasSpoilt ||= text.includes("Drawing…") && text.includes("Mug");
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await button(page, "Draw").dblclick();
  await expect(outcome(page)).toContainText(/You won: Mug.*Holds a pint.*1 chance left/);
  await expect(landing(page)).toHaveText("Mug");
  expect(await page.evaluate(() => window.wasSpoilt)).toBe(false);
  await expect(page.getByRole("link", { name: /Mug.*Needs your address/ })).toBeVisible();
  await expect(updates(page)).toBeEmpty();
  await expectAccessible(page);

  // The server has answered, and the light is still running.
  const drawing = page.waitForResponse("**/draws");
  await button(page, "Draw").click();
  await (await drawing).finished();
  await page.waitForFunction(() => !Object.keys(sessionStorage).join().includes("awaited"));
  await page.reload();
  await expect(outcome(page)).toContainText(/No prize this time.*fell on Mug.*No chances left/);
  await expect(landing(page)).toHaveText("No prize");
  await expect(button(page, "Draw")).toBeDisabled();

  await page.getByRole("link", { name: /Mug.*Needs your address/ }).click();
  await fillAddress(page);
  await expect(page.getByText("Holds a pint")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText(/pay/i);
  await expectAccessible(page);
  await button(page, "Claim prize").click();
  await expect(heading(page, "Being prepared")).toBeVisible();
  await button(page, "Correct the address").click();
  await page.getByLabel("Street address").fill("2 Silk Road");
  await button(page, "Save the address").click();
  await expect(page.getByText("2 Silk Road, Hangzhou")).toBeVisible();
  expect(await ordersOf(site, id)).toMatchObject([{ address: { street: "2 Silk Road" } }]);

  await page.goto(`${site.url}/campaigns/${id}/rules`);
  await expect(page.getByRole("listitem").filter({ hasText: "Mug" })).toContainText(
    /Holds a pint.*100%.*2 a day/,
  );
  await expect(page.getByText("Secret until the draw ends")).toBeVisible();
  await site.admin("POST", `/campaigns/${id}/close`);
  await button(page, "Check my draws").click();
  await expect(outcome(page)).toContainText(
    /all 2 of your draws follow.*is the one that this browser/,
  );
  await expectAccessible(page);
  const saving = page.waitForEvent("download");
  await button(page, "Save the record").click();
  const file = await saving;
  expect(file.suggestedFilename()).toBe("draw-record.json");
  const command = ["dist/cli/main.js", "verify-draw", "--file", await file.path()];
  expect(String(execFileSync(process.execPath, command))).toContain("checked: 2. Mismatches: 0.");

  await alter(page, "**/draws?*", ({ data }) => {
    Object.assign(data.at(-1), { rolled: null, prize: null });
  });
  await button(page, "Check my draws").click();
  await expect(outcome(page)).toContainText(/Mismatch.*Draw 1: its prize does not follow/);
  await expectAccessible(page);

  await alter(page, "**/odds", (odds) => {
    odds.commitment = "0".repeat(64);
  });
  await page.reload();
  await expect(outcome(page)).toContainText("not the one that this browser noted");
  await button(page, "Check my draws").click();
  await expect(outcome(page)).toContainText("do not match the commitment");
});

test("a draw cut off by a reload spends one chance, and its code is shown", async ({
  site,
  visitor,
}) => {
  const voucher = aPrize("Voucher", 1_000_000, {
    stock: 0,
    delivery: "code",
    daily: { perDay: 1, carryOver: false },
  });
  const id = await aDraw(site, [voucher], { chancesTotal: 3 });
  const imported = await fetch(`${site.url}/v1/admin/campaigns/${id}/import/codes`, {
    method: "POST",
    headers: { authorization: `Bearer ${site.adminKey}`, "content-type": "text/csv" },
    body: "code\nTEA-2468\nTEA-1357\n",
  });
  expect(imported.ok).toBe(true);
  const page = await visitor(still);
  await openAs(page, site, "ann", `/campaigns/${id}`);

  // The server draws, and its answer never reaches the page.
  await page.route("**/draws", (route) => route.fetch(), { times: 1 });
  await button(page, "Draw").click();
  await expect.poll(() => ordersOf(site, id)).toHaveLength(1);
  await page.reload();

  await expect(outcome(page)).toContainText(/You won: Voucher.*2 chances left/);
  await expect(landing(page)).toHaveText("Voucher");
  await expect(page.getByRole("link", { name: /Voucher.*Code ready/ })).toBeVisible();
  await expect(updates(page)).toBeEmpty();
  expect(await ordersOf(site, id)).toHaveLength(1);
  await expectAccessible(page);

  await page.goto(`${site.url}/orders`);
  await page.getByRole("link", { name: /Voucher.*Code ready/ }).click();
  await button(page, "Show my code").click();
  await expect(page.getByRole("textbox", { name: "Your code" })).toHaveValue("TEA-2468");
  await expectAccessible(page);

  await page.goto(site.url);
  await expect(page.getByRole("link", { name: /New year.*No prizes left today/ })).toBeVisible();
});
