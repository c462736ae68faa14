import {
  button,
  createOwner,
  field,
  fill,
  heading,
  link,
  password,
  signIn,
} from "./support/console.ts";
import { expect, expectAccessible, laptop, phone, test } from "./support/fixtures.ts";

test("the printed link creates the owner, once", async ({ site, visitor }) => {
  const page = await visitor(laptop);
  await page.goto(`${site.url}/console`);
  await expect(page.getByText("There is no owner yet.")).toBeVisible();

  await page.goto(`${site.url}/console/setup#token=1.wrong`);
  await fill(page, { Name: "Owner", Username: "owner", Password: "short" });
  await page.keyboard.press("Enter");
  await expect(field(page, "Password")).toHaveAccessibleDescription("Use at least 10 characters.");
  await fill(page, { Password: password });
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("Restart the server for a new one.");
  await expectAccessible(page);

  await createOwner(page, site);
  await expect(page.getByText("No campaigns yet.")).toBeVisible();
  await page.goto(`${site.url}/console/nowhere`);
  await expect(heading(page, "Page not found")).toBeVisible();
  await expectAccessible(page);
  await link(page, "My account").click();
  await button(page, "Sign out").click();
  await expect(heading(page, "Sign in")).toBeVisible();
  await page.goto(site.ownerLink);
  await expect(page.getByText("The owner already exists.")).toBeVisible();
});

test("a new password works, and an ended session returns to its page", async ({
  site,
  visitor,
}) => {
  const page = await visitor(laptop);
  await createOwner(page, site);
  // The shop shares the console's storage.
  await page.evaluate((token) => localStorage.setItem("rushgate:token", token), site.tokenFor("u"));
  await link(page, "My account").click();
  await fill(page, { "Current password": "not the password", "New password": "a newer password" });
  await button(page, "Change password").click();
  await expect(field(page, "Current password")).toHaveAccessibleDescription(
    "That is not your password.",
  );
  await expectAccessible(page);
  await fill(page, { "Current password": password });
  await button(page, "Change password").click();
  await expect(page.getByText("Password changed.")).toBeVisible();

  await page.context().clearCookies();
  await link(page, "Action log").click();
  await signIn(page, "owner", password);
  await expect(page.getByText("The username or the password is wrong.")).toBeVisible();
  await expect(page.getByText("rushgate reset-password")).toBeVisible();
  await expectAccessible(page);
  await signIn(page, "Owner", "a newer password");

  await expect(heading(page, "Action log")).toBeVisible();
  await expect(page.getByText("Changed their password")).toBeVisible();
});

test("a Chinese phone gets Chinese, and a switch of language is kept", async ({
  site,
  visitor,
}) => {
  const page = await visitor({ ...phone, locale: "zh-CN" });
  await site.sale();
  await page.goto(site.ownerLink);
  await fill(page, { 姓名: "店主", 用户名: "owner", 密码: password });
  await button(page, "创建并登录").click();
  await expect(page.getByText("¥3,999.00")).toBeVisible();
  await link(page, "Phone drop").click();
  await expect(heading(page, "库存分布")).toBeVisible();
  await expect(page.locator("canvas")).toHaveCount(2);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    phone.viewport.width,
  );
  await button(page, "结束").click();
  await expect(button(page, "关闭此对话框")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(button(page, "结束")).toBeFocused();

  await button(page, "菜单").click();
  await expectAccessible(page);
  await button(page, "English").click();
  await expect(heading(page, "Stock by state")).toBeVisible();
  await page.reload();
  await expect(heading(page, "Stock by state")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});
