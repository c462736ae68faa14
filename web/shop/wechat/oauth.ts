import { RushgateClient } from "rushgate/client";
import type { LocationQuery, RouteLocationRaw } from "vue-router";
import { client } from "../app/client.ts";
import { randomId } from "../app/random-id.ts";
import { returnPath } from "../app/return-path.ts";
import { stopSilentSignIn } from "../app/session.ts";
import { forget, recall, remember } from "../app/tab-memory.ts";

interface Trip {
  readonly state: string;
  /** To pay, someone who is signed in needs only an openid, and stays who they are. */
  readonly purpose: "sign-in" | "pay";
  readonly path: string;
}

/** Has WeChat say who this is, and comes back to `path`. */
export function leaveForWechat(purpose: Trip["purpose"], path: string): void {
  const state = randomId();
  remember("wechatTrip", { state, purpose, path } satisfies Trip);
  stopSilentSignIn();
  // Left in the history, this page would send the back button straight forward again.
  location.replace(`/v1/sign-in/wechat?state=${state}`);
}

export function knownOpenId(): string | undefined {
  return recall<string>("openId");
}

/** Whether this order's payment was broken off to fetch an openid, and how that went. Told once. */
export function takeInterruptedPayment(path: string): "ready" | "failed" | undefined {
  const interrupted = recall<{ path: string; ok: boolean }>("wechatPayment");
  forget("wechatPayment");
  if (interrupted?.path !== path) return undefined;
  return interrupted.ok ? "ready" : "failed";
}

async function redeem(code: string, { purpose }: Trip): Promise<boolean> {
  // A bad code gets 401, which would cost the page's own client its session.
  const anonymous = new RushgateClient({ token: null });
  const result = await anonymous.post("/v1/sign-in/wechat", { body: { code } });
  anonymous.close();
  if (!result.ok) return false;
  if (purpose === "sign-in" && client.userId === null) client.setToken(result.data.token ?? null);
  remember("openId", result.data.openId);
  return true;
}

/** Takes WeChat's answer, if this tab asked for it, and says where to go on to. */
export async function returnFromWechat({ code, state }: LocationQuery): Promise<RouteLocationRaw> {
  const trip = recall<Trip>("wechatTrip");
  forget("wechatTrip");
  stopSilentSignIn();
  const isOurs = trip !== undefined && trip.state === state;
  const ok = isOurs && typeof code === "string" && (await redeem(code, trip));
  const path = returnPath(trip?.path);
  if (trip?.purpose === "pay") remember("wechatPayment", { path, ok });
  else if (!ok) return { name: "sign-in", query: { return: path, wechat: "failed" } };
  return path;
}
