import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { create } from "qrcode";
import config from "../../playwright.config.ts";
import {
  button,
  choose,
  createOwner,
  field,
  fill,
  finishDialog,
  link,
  password,
  row,
  signIn,
} from "./support/console.ts";
import { test as base, expect, expectAccessible, laptop, phone } from "./support/fixtures.ts";

const test = base.extend({
  /** The file that Chromium shows as its camera. It is read when the camera starts. */
  film: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "rushgate-camera-"));
      writeFileSync(join(folder, "camera.y4m"), filmOf("nothing yet"));
      await use(join(folder, "camera.y4m"));
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
  launchOptions: [
    async ({ film }, use) => {
      const { launchOptions } = config.use;
      const camera = [
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream",
        `--use-file-for-fake-video-capture=${film}`,
      ];
      await use({ ...launchOptions, args: [...launchOptions.args, ...camera] });
    },
    { scope: "worker" },
  ],
});

/** One frame with a QR code in its middle. */
function filmOf(text) {
  const [side, scale] = [480, 10];
  const { modules } = create(text);
  const margin = (side - modules.size * scale) / 2;
  const light = Buffer.alloc(side * side, 235);
  for (let y = 0; y < modules.size * scale; y++) {
    for (let x = 0; x < modules.size * scale; x++) {
      if (modules.get(Math.floor(y / scale), Math.floor(x / scale)))
        light[(y + margin) * side + x + margin] = 16;
    }
  }
  const header = Buffer.from(`YUV4MPEG2 W${side} H${side} F10:1 Ip A1:1 C420jpeg\nFRAME\n`);
  return Buffer.concat([header, light, Buffer.alloc((side * side) / 2, 128)]);
}

/** Returns its id, and the codes of its tickets, one for each name. */
async function aNight(site, title, hoursAway, names, rules = {}) {
  const id = await site.sale({
    kind: "ticketing",
    title,
    rules: {
      startsAt: new Date(Date.now() + hoursAway * 3_600_000).toISOString(),
      namedTickets: true,
      ...rules,
    },
    items: [
      {
        key: "a",
        name: "Stalls",
        price: 100,
        seats: names.map((_, at) => ({
          id: `s${at}`,
          section: "Centre",
          row: "A",
          number: at + 1,
        })),
      },
    ],
  });
  const { tickets } = await site.admin("POST", `/campaigns/${id}/complimentary`, {
    lines: [{ seats: names.map((_, at) => `s${at}`) }],
    holders: names.map((name, at) => ({ name, document: `E1234567${at}` })),
  });
  return [id, ...tickets.map(({ code }) => code)];
}

test("door staff admit tonight's tickets by code, by name and by camera, each once", async ({
  site,
  visitor,
  film,
}) => {
  const [tonight, typed, , filmed, retried] = await aNight(site, "Tonight", 1, [
    "Ann Lee",
    "张三",
    "Cy Park",
    "Di Wu",
  ]);
  const foxes = ["Al", "Bo", "Cy", "Di", "Ed", "Flo"].map((name) => `${name} Fox`);
  const [tomorrow, tomorrows] = await aNight(site, "Tomorrow", 25, foxes);
  const [past] = await aNight(site, "Last week", 1, ["Al Old"]);
  await site.admin("PATCH", `/campaigns/${past}`, { rules: { startsAt: "2020-01-01T20:00:00Z" } });
  // Tonight's is archived too, and its guests must still get in.
  for (const id of [past, tonight])
    for (const action of ["close", "archive"])
      await site.admin("POST", `/campaigns/${id}/${action}`);
  const owner = await visitor(laptop);
  await createOwner(owner, site);
  await site.admin("POST", "/operators", {
    username: "gate",
    name: "North gate",
    role: "door",
    password,
  });
  const page = await visitor({ ...phone, permissions: ["camera"] }, { expected: /ERR_FAILED/ });
  // This gate never gets a list, so only the server can give a verdict.
  await page.route("**/door-list", (route) => route.abort());
  await page.goto(`${site.url}/console`);
  await signIn(page, "gate");
  const verdict = page.locator(".verdict");
  async function type(code) {
    await field(page, "Ticket code").pressSequentially(`${code}\n`);
  }

  await page.getByRole("combobox", { name: "Performance" }).press("Enter");
  await expect(page.getByRole("option")).toHaveText([/Tonight/, /Tomorrow/]);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("listbox")).toHaveCount(0);

  await type(typed.toLowerCase());
  await expect(verdict).toContainText(/Admitted.*Ann Lee.*\*.*Stalls · Centre, row A, seat 1/);
  await expect(verdict).not.toContainText("E12345670");
  await expectAccessible(page);
  await type(typed);
  await expect(verdict).toContainText(/Already used.*checked by North gate/);
  await type(tomorrows);
  await expect(verdict).toContainText(/Wrong performance.*Tomorrow/);
  await type("nonsense");
  await expect(verdict).toContainText("Not a ticket");

  await page.getByRole("searchbox").fill("a");
  await button(page, "Search").click();
  await expect(page.getByText("Type at least two letters")).toBeVisible();
  await page.getByRole("searchbox").fill("张");
  await button(page, "Search").click();
  await button(page, "Admit").click();
  await expect(verdict).toContainText(/Admitted.*张三/);
  await expect(button(page, "Admit")).toHaveCount(0);

  // The server admits the ticket, and every answer is lost.
  await page.route("**/check-ins", async (route) => {
    await route.fetch();
    await route.abort();
  });
  await type(retried.replace(/.{4}/g, "$& "));
  await expect(verdict).toContainText("Not checked");
  await expectAccessible(page);
  await page.unroute("**/check-ins");
  await expect(button(verdict, "Try again")).toBeVisible();
  await type(retried);
  await expect(verdict).toContainText(/Admitted.*Di Wu/);

  writeFileSync(film, filmOf(filmed));
  const scans = [];
  page.on("request", (request) => request.url().endsWith("/check-ins") && scans.push(request));
  await button(page, "Scan with the camera").click();
  await expect(verdict).toContainText(/Admitted.*Cy Park/);
  // The code stays in view for longer than the page remembers one that has left it.
  await page.waitForFunction(() => document.querySelector("video").currentTime > 5);
  expect(scans).toHaveLength(1);
  await expect(page.getByText("4 of 4 admitted")).toBeVisible();
  await expectAccessible(page);

  await page.goto(`${site.url}/console/door?performance=${tomorrow}`);
  await expect(page.getByText("This performance starts in 25 hours.")).toBeVisible();
  await type(tomorrows);
  await expect(verdict).toContainText("Wrong day?");
  await expect(page.getByText("0 of 6 admitted")).toBeVisible();
  const anyway = await button(verdict, "Admit anyway").boundingBox();
  await button(verdict, "Admit anyway").click();
  await expect(verdict).toContainText(/Admitted.*Al Fox/);
  // The second tap of a double tap must not land on Undo.
  expect((await button(verdict, "Undo").boundingBox()).x).toBeGreaterThan(anyway.x + anyway.width);
  await button(verdict, "Undo").click();
  await finishDialog(page, "Undo admission");
  await expect(verdict).toContainText(/Admission undone.*Al Fox/);

  // The second tap of a double tap lands after the verdict, at the same point of a scrolled list.
  await page.setViewportSize({ width: 375, height: 560 });
  await page.getByRole("searchbox").fill("fox");
  await button(page, "Search").click();
  const rowOf = (name) => page.getByRole("listitem").filter({ hasText: name });
  await rowOf("Flo Fox").scrollIntoViewIfNeeded();
  const { x, y, width, height } = await button(rowOf("Ed Fox"), "Admit").boundingBox();
  const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
  const { y: top } = await rowOf("Ed Fox").boundingBox();
  await tap();
  await expect(verdict).toContainText(/Admitted.*Ed Fox/);
  await tap();
  await expect(verdict).toBeInViewport({ ratio: 1 });
  expect((await rowOf("Ed Fox").boundingBox()).y).toBe(top);
  await expect(button(page, "Admit")).toHaveCount(5);
  await button(rowOf("Ed Fox"), "Undo").click();
  await finishDialog(page, "Undo admission");
  await expect(button(page, "Admit")).toHaveCount(6);
  await expect(page.getByText("0 of 6 admitted")).toBeAttached();

  await site.admin("POST", `/campaigns/${tomorrow}/cancel`, {});
  await button(rowOf("Ed Fox"), "Admit").click();
  await expect(verdict).toContainText("Performance cancelled");
  await expect(page.getByText("This performance was cancelled.")).toBeAttached();
  await expect(button(page, "Admit")).toHaveCount(0);

  await link(owner, "Action log").click();
  const undone = row(owner, "Undid an admission").first();
  await expect(link(undone, "Tomorrow")).toBeVisible();
  await expect(undone).toContainText(/Admitted: \w+ \d+, \d{4}/);
});

test("two gates scan with the network cut, one reloads, and the double is reported", async ({
  site,
  visitor,
  film,
}) => {
  const names = ["Ann Lee", "Bo Chen", "Cy Park", "Di Wu", "Ed Fox", "Flo Ray"];
  const [id, ...codes] = await aNight(site, "Tonight", 1, names, { reEntry: true });
  const [doubled, filmed, early, lost, reissued, last] = codes;
  await aNight(site, "Next door", 0.5, ["Gil Oh"]);
  const owner = await visitor(laptop);
  await createOwner(owner, site);
  await link(owner, "Operators").click();
  await button(owner, "Add an operator").click();
  await fill(owner, { Name: "Staff", Username: "gate", Password: password });
  await choose(owner, "Role", "Door staff");
  await owner.getByRole("combobox", { name: "Performances" }).fill("Tonight");
  await owner.getByRole("option", { name: "Tonight" }).click();
  await field(owner, "Name").click();
  await finishDialog(owner, "Save");
  await expect(row(owner, "Staff")).toContainText("Campaigns allowed: 1");

  const status = (page) => page.locator(".gate-status");
  async function openGate(name) {
    const device = { ...phone, permissions: ["camera"] };
    const page = await visitor(device, { expected: /ERR_(INTERNET_DISCONNECTED|FAILED)/ });
    await page.goto(`${site.url}/console/door`);
    await signIn(page, "gate");
    await page.getByText("Gate settings").click();
    await field(page, "Gate name").fill(name);
    await expect(status(page)).toContainText(/Online.*List up to date/);
    await expect(page.getByText("This page opens offline.")).toBeVisible();
    return page;
  }
  /** As a hardware scanner, which types wherever the focus is. */
  async function scan(page, code, verdict, ending = "Enter") {
    await page.keyboard.type(code);
    await page.keyboard.press(ending);
    await expect(page.locator(".verdict")).toContainText(verdict);
  }
  const [north, south] = await Promise.all([openGate("North"), openGate("South")]);
  for (const page of [north, south]) await button(page, "Search").focus();

  await scan(north, early, /Admitted.*Cy Park/);
  // The server admits the ticket and its answer is lost, which must not count as a double.
  await north.route("**/check-ins", (route) => route.fetch().then(() => route.abort()));
  await scan(north, lost, /Admitted.*seat 4.*Checked offline/);
  await north.unroute("**/check-ins");
  const search = async (text) =>
    (await site.admin("POST", `/campaigns/${id}/ticket-search`, { text })).tickets[0];
  const { orderNo, id: ticketId } = await search(reissued);
  await site.admin("POST", `/orders/${orderNo}/tickets/reissue`, { ticketId });
  // A poll is asked for only once the one before it is stored.
  for (const _ of [1, 2]) await south.waitForRequest(/door-list\/changes/);

  for (const page of [north, south]) await page.context().setOffline(true);
  await scan(north, doubled, /Admitted.*seat 1/);
  await scan(south, doubled, /Admitted.*seat 1/, "Tab");
  await scan(south, early, "Already used");
  await scan(south, reissued, "Old code");
  await scan(south, "0123456789ABCDEF", "Not on the list");
  await expect(status(south)).toContainText(/Offline.*Scans to send: 1/);
  await expectAccessible(south);

  // An input method hides the characters, and the focus is in another field.
  await south.getByRole("searchbox").fill("张");
  await south.getByRole("searchbox").evaluate((box, code) => {
    const keys = [...code].map((each) => (/\d/.test(each) ? `Digit${each}` : `Key${each}`));
    for (const key of [...keys, "Enter"]) {
      box.dispatchEvent(new KeyboardEvent("keydown", { key: "Process", code: key, bubbles: true }));
      if (key !== "Enter") box.value += "啊";
    }
  }, last);
  await expect(south.locator(".verdict")).toContainText(/Admitted.*seat 6/);
  await expect(south.getByRole("searchbox")).toHaveValue("张");
  await south.getByText("Exit", { exact: true }).click();
  await scan(south, last, "Scanned out");
  await scan(south, last, "Not inside");
  await expect(south.getByText("Gate settings · South · Exit")).toBeVisible();

  await north.reload();
  await expect(status(north)).toContainText("Offline");
  await scan(north, doubled, "Already used");
  writeFileSync(film, filmOf(filmed));
  await button(north, "Scan with the camera").click();
  await expect(north.locator(".verdict")).toContainText(/dmitted.*seat 2/);
  await button(north, "Stop the camera").click();
  const otherTab = await north.context().newPage();
  await otherTab.goto(`${site.url}/console/door`);
  await expect(status(otherTab)).toContainText("Offline");
  await scan(otherTab, filmed, "Already used");

  await north.context().setOffline(false);
  await expect(status(north)).toContainText(/Online.*Scans to send: 0/);
  // The other gate's session has ended meanwhile.
  await south.context().clearCookies();
  await south.context().setOffline(false);
  await signIn(south, "gate");
  await expect(status(south)).toContainText(/Online.*List up to date.*Scans to send: 0/);

  const tickets = await Promise.all([doubled, filmed, early, lost, last].map(search));
  expect(tickets.map(({ lastScan }) => `${lastScan.gate} ${lastScan.direction}`)).toEqual([
    // With re-entry, the second of two entries counts as a passage too.
    "South in",
    ...Array(3).fill("North in"),
    "South out",
  ]);
  await owner.goto(`${site.url}/console/campaigns/${id}/door-conflicts`);
  await expect(row(owner, "Staff")).toHaveText([/Ann Lee.*Admitted twice.*South.*North/]);
});
