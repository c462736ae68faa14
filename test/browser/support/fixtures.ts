import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test as base, expect } from "@playwright/test";
import { publicFlags, startSite } from "./site.ts";

export { expect };

export const phone = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
export const laptop = { viewport: { width: 1366, height: 820 } };

// Chromium itself logs every answer that is not a success, and a refusal is an answer.
const refusalLoggedByBrowser =
  /^Failed to load resource: the server responded with a status of 4\d\d/;

export const test = base.extend({
  /** `launch(command, flags)` starts a server that lasts as long as the test. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  launch: async ({}, use) => {
    const sites = [];
    await use(async (command, flags) => {
      sites.push(await startSite(command, flags));
      return sites.at(-1);
    });
    await Promise.all(sites.map((site) => site.stop()));
  },

  /** `siteWith(startAlipay, …)` gives `[site, …mockServers]`, with the site set up to use them. */
  siteWith: async ({ launch }, use) => {
    const running = [];
    await use(async (...starters) => {
      const mockServers = await Promise.all(starters.map((start) => start()));
      running.push(...mockServers);
      const settings = Object.assign({}, ...mockServers.map((mockServer) => mockServer.settings));
      return [await launch("serve", await publicFlags(settings)), ...mockServers];
    });
    for (const mockServer of running) mockServer.stop();
  },

  site: async ({ launch }, use) => use(await launch()),

  /**
   * `visitor(device, {expected})` opens a browser of its own. The test fails if the page logs an
   * error that `expected` does not match, breaks the content policy, or asks another host for
   * anything. It depends on `launch` so that browsers close before their servers.
   */
  visitor: async ({ browser, launch: _launch }, use) => {
    const [contexts, complaints] = [[], []];
    await use(async (device, { expected } = {}) => {
      const context = await browser.newContext(device);
      contexts.push(context);
      context.on("weberror", (error) => complaints.push(String(error.error())));
      context.on("console", (message) => {
        const text = message.text();
        const isRefusal =
          refusalLoggedByBrowser.test(text) && message.location().url.includes("/v1/");
        if (message.type() === "error" && !isRefusal && !expected?.test(text))
          complaints.push(text);
      });
      context.on("request", (request) => {
        if (!/^(http:\/\/127\.0\.0\.1|blob:|data:)/.test(request.url()))
          complaints.push(request.url());
      });
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(complaints).toEqual([]);
  },
});

const require = createRequire(import.meta.url);
const axeSource = readFileSync(require.resolve("axe-core/axe.min.js"), "utf8");

export async function expectAccessible(page) {
  // Colours in the middle of a fade are not the page's own.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(
        (animation) =>
          animation.playState !== "running" || animation.effect.getTiming().iterations === Infinity,
      ),
  );
  // Loading axe takes longer than running it, so a page keeps its copy.
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axeSource);
  const violations = await page.evaluate(async () => {
    // No rule that is on needs the style sheets, which axe would parse again for each run.
    const options = { resultTypes: ["violations"], preload: { assets: ["media"] } };
    return (await window.axe.run(options)).violations;
  });
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}
