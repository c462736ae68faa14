import { gzipSync } from "node:zlib";
import { button, fillAddress, heading, openAs, openCheckout } from "./shop-steps.ts";
import { expect, expectAccessible, laptop, phone, test } from "./support/fixtures.ts";

test("a first page loads under 150 KB of gzipped script, hashed and cacheable", async ({
  site,
  visitor,
}) => {
  // With a waiting list and a reminder, each page loads the most that it can.
  const terms = { waitlist: { offerSeconds: 600 }, opensAt: "2099-01-01T00:00:00Z" };
  const seats = [{ id: "A1", section: "Stalls", row: "A", number: 1 }];
  const items = [{ key: "a", name: "Stalls", price: 5000, seats }];
  const ids = [await site.sale(terms), await site.sale({ ...terms, kind: "ticketing", items })];
  for (const path of ["/", ...ids.map((id) => `/campaigns/${id}`)]) {
    const page = await visitor(phone);
    const scripts = [];
    page.on("response", (response) => {
      if (response.headers()["content-type"]?.includes("javascript")) scripts.push(response);
    });
    await page.goto(site.url + path, { waitUntil: "networkidle" });
    await expect(heading(page, "Phone drop").first()).toBeVisible();

    let bytes = 0;
    for (const script of scripts) {
      bytes += gzipSync(await script.body()).length;
      expect(script.url()).toMatch(/\/assets\/.+-[\w-]{8}\.js$/);
      expect(script.headers()["cache-control"]).toContain("immutable");
    }
    expect(bytes).toBeGreaterThan(0);
    expect(bytes, path).toBeLessThan(150_000);
  }
});

test("the browser's language is used until another is chosen", async ({ site, visitor }) => {
  const opensAt = "2099-03-01T15:00:00Z";
  const id = await site.sale({ currency: "JPY", timeZone: "Asia/Tokyo", opensAt });
  const page = await visitor({ ...phone, locale: "zh-CN", timezoneId: "Europe/Paris" });
  await page.goto(`${site.url}/campaigns/${id}`);

  await expect(button(page, "提前填单")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  await expect(page.getByRole("radio", { name: /JP¥399,900/ })).toBeChecked();
  await expect(page.getByRole("definition").getByText(/2099年3月2日.*00:00/)).toBeVisible();
  await expectAccessible(page);

  await button(page, "English").click();
  await expect(page.getByText("Mar 2, 2099, 12:00 AM GMT+9", { exact: true })).toBeVisible();
  await page.reload();
  await expect(button(page, "Get ready")).toBeVisible();
  await expect(page.getByText("Orders are reserved for 5 minutes")).toBeVisible();
});

test("markup stays text, wherever it was typed", async ({ site, visitor }) => {
  const markup = (place) => `<img src=x onerror=alert(1)><u>${place}</u> {n} @:a|b`;
  const settings = ["name", "contact", "terms", "privacy", "footer", "icpNumber"];
  await site.admin(
    "PATCH",
    "/shop",
    Object.fromEntries(settings.map((name) => [name, markup(name)])),
  );
  const id = await site.sale({
    title: markup("title"),
    description: markup("description"),
    items: [{ key: "a", name: markup("item"), price: 100, stock: 1 }],
    rules: { requiresAddress: true },
  });
  const page = await visitor(laptop);
  async function expectAsText(...places) {
    for (const place of places) await expect(page.locator("body")).toContainText(markup(place));
    await expect(page.locator("u, [onerror]")).toHaveCount(0);
  }

  await page.goto(site.url);
  await expectAsText("name", "title", "footer", "icpNumber");
  await expect(page.getByRole("link", { name: "icpNumber" })).toHaveAttribute(
    "href",
    "https://beian.miit.gov.cn/",
  );
  await openCheckout(page, site, id);
  await fillAddress(page, markup("street"));
  await page.getByLabel("Note to the shop").fill(markup("note"));
  await button(page, "Place order").click();
  await expectAsText("contact", "title", "item", "street", "note");

  await page.getByRole("link", { name: markup("title") }).click();
  await expectAsText("description");
  await expect(page.getByRole("status")).toContainText(`unpaid order for ${markup("item")}`);
  await expect(page).toHaveTitle(`${markup("title")} · ${markup("name")}`);
  await page.getByRole("link", { name: "Terms of sale" }).click();
  await expectAsText("terms");
  await page.getByRole("link", { name: "Privacy notice" }).click();
  await expectAsText("privacy");
  await expectAccessible(page);
});

test("pages say when they are loading, have failed, are empty or do not exist", async ({
  site,
  visitor,
}) => {
  const page = await visitor(phone, { expected: /status of 503/ });
  const held = [];
  await page.route("**/v1/campaigns?*", (route) => held.push(route), { times: 1 });
  await openAs(page, site, "ann", "/");
  await expect(heading(page, "Flash sales")).toBeVisible();
  await expect(page.getByRole("status")).toHaveText("Loading…");

  await expect.poll(() => held.length).toBe(1);
  await held[0].fulfill({ status: 503, headers: { "retry-after": "60" }, body: "No upstream" });
  await expect(page.getByText("We cannot reach the shop.")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Try again").click();
  await expect(heading(page, "Nothing is on sale right now")).toBeVisible();

  await page.getByRole("link", { name: "Orders" }).click();
  await expect(heading(page, "No orders yet")).toBeVisible();
  for (const path of ["/nowhere", "/campaigns/none"]) {
    await page.goto(site.url + path);
    await expect(heading(page, "Page not found")).toBeVisible();
  }
  await expectAccessible(page);
});

test("long lists come a page at a time", async ({ site, visitor }) => {
  const terms = { perUserLimit: null, stock: 30, rateLimits: { userPerSecond: 100 } };
  const ids = await Promise.all(Array.from({ length: 13 }, () => site.sale(terms)));
  await Promise.all(Array.from({ length: 21 }, () => site.order(ids[0], "ann")));
  const page = await visitor(phone);
  const cards = page.getByRole("link", { name: /Phone drop/ });

  await openAs(page, site, "ann", "/");
  await expect(cards).toHaveCount(12);
  await button(page, "Show more").click();
  await expect(cards).toHaveCount(13);
  await expect(button(page, "Show more")).toHaveCount(0);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Orders" }).click();
  await expect(cards).toHaveCount(20);
  await button(page, "Show more").click();
  await expect(cards).toHaveCount(21);
});
