import { watch } from "vue";
import { client } from "../app/client.ts";
import { device } from "../app/device.ts";
import { shop } from "../app/shop.ts";
import { addressesToSign, type Callbacks, type JsSdk, loadJsSdk } from "./js-sdk.ts";

/** Its addresses may be relative to the page. */
interface Share {
  readonly title: string;
  readonly description: string;
  readonly link: string;
  readonly imageUrl?: string | null | undefined;
}

const jsApiList = ["updateAppMessageShareData", "updateTimelineShareData"];
const verifyingMs = 1000;

let latest: Share | undefined;
/** The page for which WeChat has taken a signature, or is being given one. */
let signedPage: string | undefined;

/** Sets the card that WeChat's own menu sends. It does nothing elsewhere, or if WeChat is not set up. */
export function offerShare(share: Share): void {
  if (device !== "wechat") return;
  latest = share;
  if (shop.value) void present();
  else watch(shop, present, { once: true });
}

async function present(): Promise<void> {
  // The same AppSecret gives openids and signatures.
  const wx = shop.value?.signIn.wechatOpenId ? await loadJsSdk() : undefined;
  if (!wx) return;
  const page = location.pathname + location.search;
  if (signedPage === page) return void setCard(wx);
  signedPage = page;
  for (const url of addressesToSign()) {
    if (signedPage !== page || (await setCardSignedFor(wx, url))) return;
  }
  if (signedPage === page) signedPage = undefined;
}

async function setCardSignedFor(wx: JsSdk, url: string): Promise<boolean> {
  const signed = await client.post("/v1/wechat/page-signature", { body: { url } });
  if (!signed.ok) return false;
  wx.config({ ...signed.data, jsApiList: [...jsApiList] });
  await new Promise<void>((resolve) => wx.ready(resolve));
  if (await setCard(wx)) return true;
  // `ready` waits only for a document's first signature, so a later one may not be verified yet.
  await new Promise((resolve) => setTimeout(resolve, verifyingMs));
  return setCard(wx);
}

async function setCard(wx: JsSdk): Promise<boolean> {
  if (!latest) return false;
  const { title, description, link, imageUrl } = latest;
  const card = { title, link: absolute(link), imgUrl: imageUrl ? absolute(imageUrl) : "" };
  const taken = await Promise.all([
    succeeds((then) => wx.updateAppMessageShareData({ ...card, desc: description, ...then })),
    succeeds((then) => wx.updateTimelineShareData({ ...card, ...then })),
  ]);
  return taken.every(Boolean);
}

function succeeds(call: (callbacks: Callbacks) => void): Promise<boolean> {
  return new Promise((resolve) =>
    call({ success: () => resolve(true), fail: () => resolve(false) }),
  );
}

function absolute(address: string): string {
  return new URL(address, location.href).href;
}
