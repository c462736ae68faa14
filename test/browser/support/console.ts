import { expect } from "@playwright/test";

export const password = "correct horse battery";

/** Text that would run, or break the page, if it were ever taken for HTML. */
export const markup = '<img src=x onerror="throw 1"><b>{0}</b> @:a | b';

export const field = (scope, label) => scope.getByLabel(label, { exact: true });
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const link = (scope, name) => scope.getByRole("link", { name, exact: true });
export const heading = (scope, name) => scope.getByRole("heading", { name, exact: true });
export const row = (scope, hasText) => scope.getByRole("row").filter({ hasText });

export async function fill(scope, valuesByLabel) {
  for (const [label, value] of Object.entries(valuesByLabel)) {
    await field(scope, label).fill(String(value));
  }
}

/** Opens a select with the keyboard, types if it takes typing, and picks an option. */
export async function choose(page, label, option) {
  const select = page.getByRole("combobox", { name: label, exact: true });
  await select.press("Enter");
  if (await select.isEditable()) await select.fill(option);
  await page.getByRole("option", { name: option }).click();
  await expect(page.getByRole("listbox")).toHaveCount(0);
}

/** Presses a dialog's button, and waits for the dialog to go. */
export async function finishDialog(page, name) {
  await button(page.getByRole("dialog"), name).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

/** Follows the link that the server printed. Ends signed in as "owner", on the campaign list. */
export async function createOwner(page, site) {
  await page.goto(site.ownerLink);
  await fill(page, { Name: "Owner", Username: "owner", Password: password });
  await button(page, "Create and sign in").click();
  await expect(heading(page, "Campaigns")).toBeVisible();
}

/** From the sign-in page. */
export async function signIn(page, username, typedPassword = password) {
  await fill(page, { Username: username, Password: typedPassword });
  await button(page, "Sign in").click();
}

/** Publishes a sale of one item, "a", through the forms. Ends on its live view, and returns its id. */
export async function createAndPublishSale(page, { title, stock, holdSeconds = 300 }) {
  await link(page, "Campaigns").click();
  await link(page, "New campaign").click();
  await fill(page, {
    Title: title,
    "Item name": "Black, 256 GB",
    Key: "a",
    "Price (USD)": "499.00",
    Stock: stock,
    "Time to pay (seconds)": holdSeconds,
  });
  await button(page, "Create draft").click();
  await button(page, "Publish").click();
  await expect(page.getByText("On sale", { exact: true })).toBeVisible();
  return campaignIdOf(page);
}

export function campaignIdOf(page) {
  return /\/campaigns\/([^/]+)/.exec(page.url())[1];
}

/** A JPEG of noise, which does not compress, for `setInputFiles`. */
export async function aPhoto(page, width, height) {
  const dataUrl = await page.evaluate(
    (size) => {
      const canvas = Object.assign(document.createElement("canvas"), size);
      const noise = new ImageData(size.width, size.height);
      const pixels = new Uint32Array(noise.data.buffer);
      for (let at = 0; at < pixels.length; at++) pixels[at] = 0xff000000 + Math.random() * 0xffffff;
      canvas.getContext("2d").putImageData(noise, 0, 0);
      return canvas.toDataURL("image/jpeg", 0.95);
    },
    { width, height },
  );
  const buffer = Buffer.from(dataUrl.split(",")[1], "base64");
  return { name: "photo.jpg", mimeType: "image/jpeg", buffer };
}
