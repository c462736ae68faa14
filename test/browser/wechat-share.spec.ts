import { devices } from "@playwright/test";
import { pictureFiles } from "../support/pictures.ts";
import { offerTerms } from "../support/promotions.ts";
import { startWechatTickets } from "../support/wechat-tickets.ts";
import { expect, phone, test } from "./support/fixtures.ts";

const scriptUrl = "https://res.wx.qq.com/open/js/jweixin-1.6.0.js";
const android = devices["Pixel 7"].userAgent;
const [androidWechat, iosWechat] = [android, devices["iPhone 14"].userAgent].map(
  (userAgent) => `${userAgent} MicroMessenger/8.0.50`,
);

/** Runs in the page. As in WeChat's script, `ready` waits for the first signature only, good or bad. */
function mockServerScript() {
  let [first, isVerified] = [undefined, false];
  const setter = (name) => async (options) => {
    const { success, fail, ...card } = options;
    if (!isVerified) return fail();
    await window.setCard(name, card);
    success();
  };
  window.wx = {
    config(config) {
      const verifying = window.verify(config, location.href).then((isGood) => {
        isVerified = isGood;
      });
      first ??= verifying;
    },
    ready: (then) => first.then(then),
    updateAppMessageShareData: setter("chat"),
    updateTimelineShareData: setter("timeline"),
  };
}

/** `checks(presentUrl)` is the address that the app compares a signature with. No request leaves the machine. */
async function openApp(page, wechat, checks) {
  const seen = { outside: [], verdicts: [], cards: {} };
  await page.route(
    ({ hostname }) => hostname !== "127.0.0.1",
    (route) => {
      seen.outside.push(route.request().url());
      return route.fulfill({ contentType: "text/javascript", body: `(${mockServerScript})()` });
    },
  );
  await page.exposeFunction("setCard", (name, card) => Object.assign(seen.cards, { [name]: card }));
  await page.exposeFunction("verify", (config, url) => {
    const asked = `${config.jsApiList}` === "updateAppMessageShareData,updateTimelineShareData";
    seen.verdicts.push(asked && wechat.accepts(config, checks(url)));
    return seen.verdicts.at(-1);
  });
  return seen;
}

async function startBargain(site) {
  const uploaded = await fetch(`${site.url}/v1/admin/pictures`, {
    method: "POST",
    headers: { authorization: `Bearer ${site.adminKey}`, "content-type": "image/png" },
    body: pictureFiles["image/png"],
  });
  const { id: picture } = await uploaded.json();
  const offer = await site.sale(offerTerms({ item: { name: "Kettle", picture } }));
  const { id } = await site.call(
    site.tokenFor("ann"),
    "POST",
    `/v1/campaigns/${offer}/bargains`,
    { item: "a" },
    { "idempotency-key": "first" },
  );
  return { link: `${site.url}/bargains/${id}`, imgUrl: `${site.url}/v1/pictures/${picture}` };
}

for (const [app, userAgent, checked, verdicts] of [
  ["Android", androidWechat, "present", [true]],
  ["iOS", iosWechat, "loaded", [true]],
  ["an iOS that differs", iosWechat, "present", [false, true]],
]) {
  test.describe(`WeChat on ${app}`, () => {
    test.use({ ...phone, userAgent });

    test(`gets a card, signed for the ${checked} address`, async ({ siteWith, page }) => {
      const [site, wechat] = await siteWith(startWechatTickets);
      const { link, imgUrl } = await startBargain(site);
      const loaded = `${site.url}/?from=a%20chat`;
      const seen = await openApp(page, wechat, (url) => (checked === "loaded" ? loaded : url));
      await page.goto(`${loaded}#token=${site.tokenFor("ann")}`);
      await expect(page.getByRole("link", { name: /Phone drop/ })).toBeVisible();
      expect(seen.outside).toEqual([]);

      // The shop's router follows this without loading a document.
      await page.evaluate((url) => {
        history.pushState(null, "", url);
        dispatchEvent(new PopStateEvent("popstate"));
      }, link);

      const card = { title: expect.stringContaining("Kettle"), link, imgUrl };
      await expect
        .poll(() => seen.cards)
        .toEqual({ chat: { ...card, desc: expect.stringMatching(/\S/) }, timeline: card });
      expect(seen).toMatchObject({ outside: [scriptUrl], verdicts });
    });
  });
}

for (const [where, userAgent, mockServers] of [
  ["outside WeChat", android, [startWechatTickets]],
  ["where WeChat is not set up", androidWechat, []],
]) {
  test(`nothing is loaded from WeChat ${where}`, async ({ siteWith, visitor }) => {
    const [site] = await siteWith(...mockServers);
    const { link } = await startBargain(site);
    const page = await visitor({ ...phone, userAgent });
    await page.route(scriptUrl, (route) => route.abort());

    await page.goto(link, { waitUntil: "networkidle" });

    await expect(page.getByText("Kettle").first()).toBeVisible();
    await expect(page.locator(`script[src="${scriptUrl}"]`)).toHaveCount(0);
  });
}
