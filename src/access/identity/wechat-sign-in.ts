import type { Logger } from "pino";
import { type Refusal, refuse } from "../../core/refusal.ts";
import type { StoreClock } from "../../engine/store-clock.ts";
import type { Settings } from "../../runtime/config/settings.ts";
import type { Session } from "../../store/session.ts";
import type { Store } from "../../store/store.ts";
import { crowdWindow, refuseForNow } from "../fairness/rate-rules.ts";
import type { WaitingRoomStore } from "../fairness/waiting-room-store.ts";
import { newShopperId } from "./shoppers.ts";

interface Dependencies {
  readonly settings: Settings;
  readonly store: Store;
  readonly memory: WaitingRoomStore;
  readonly clock: StoreClock;
  readonly log: Logger;
}

interface Exchanged {
  readonly openid?: string;
  readonly errcode?: number;
  readonly is_snapshotuser?: number;
}

const timeoutMs = 10_000;
/** Invalid, already used, expired, or from someone whom WeChat has blocked. */
const badCodeErrors = [40029, 40163, 42003, 40226];
const tooManyCalls = 45011;

/** Turns WeChat's one-time codes into shoppers. An openid belongs to one app, and so does its shopper. */
export class WechatSignIn {
  readonly #use: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
  }

  /** The silent scope gives an openid and asks the person nothing. WeChat insists on this order. */
  authorizeUrl(state: string): string {
    const { wechatAppId = "", wechatOauthUrl, publicUrl } = this.#use.settings;
    const query = new URLSearchParams({
      appid: wechatAppId,
      redirect_uri: `${publicUrl}/sign-in/wechat`,
      response_type: "code",
      scope: "snsapi_base",
      state,
    });
    return `${wechatOauthUrl}/connect/oauth2/authorize?${query}#wechat_redirect`;
  }

  /** For a code from the Official Account's OAuth. */
  redeem(code: string, address: string): Promise<{ userId: string; openId: string } | Refusal> {
    const { wechatAppId: appid = "", wechatAppSecret: secret = "" } = this.#use.settings;
    return this.#signIn("/sns/oauth2/access_token", { appid, secret, code }, address);
  }

  /** For a code from `wx.login` in the mini-program. The session key that comes with it is not kept. */
  redeemMini(code: string, address: string): Promise<{ userId: string; openId: string } | Refusal> {
    const { wechatMiniAppId: appid = "", wechatMiniSecret: secret = "" } = this.#use.settings;
    return this.#signIn("/sns/jscode2session", { appid, secret, js_code: code }, address);
  }

  async findOpenId({ db }: Session, userId: string): Promise<string | undefined> {
    const row = await db
      .selectFrom("wechat_accounts")
      .select("account")
      .where("user_id", "=", userId)
      .executeTakeFirst();
    const [appId, openId] = row?.account.split(" ") ?? [];
    return appId === this.#use.settings.wechatAppId ? openId : undefined;
  }

  async #signIn(
    path: string,
    query: Record<string, string> & { appid: string },
    address: string,
  ): Promise<{ userId: string; openId: string } | Refusal> {
    const { memory, clock, log } = this.#use;
    const waitMs = await memory.count("wechat", [crowdWindow(address)], clock.now());
    if (waitMs > 0) return refuseForNow(waitMs);
    const { openid, errcode, is_snapshotuser } = await this.#exchange(path, query);
    if (is_snapshotuser === 1) {
      return refuse(
        "forbidden",
        "WeChat is showing a preview of this page. Open the full page to sign in.",
      );
    }
    if (openid)
      return { userId: await this.#shopperOf(`${query.appid} ${openid}`), openId: openid };
    if (badCodeErrors.includes(errcode ?? 0))
      return refuse("unauthenticated", "WeChat did not accept the code.");
    if (errcode === tooManyCalls) return refuse("rate_limited");
    log.warn({ errcode }, "WeChat sign-in is failing");
    return refuse("busy", "WeChat could not be asked who this is. Try again.");
  }

  async #exchange(path: string, query: Record<string, string>): Promise<Exchanged> {
    const search = new URLSearchParams({ ...query, grant_type: "authorization_code" });
    try {
      const response = await fetch(`${this.#use.settings.wechatApiUrl}${path}?${search}`, {
        signal: AbortSignal.timeout(timeoutMs),
        redirect: "error",
      });
      return { ...((await response.json()) as Exchanged) };
    } catch {
      // The error can quote the URL, which holds the secret.
      return {};
    }
  }

  #shopperOf(account: string): Promise<string> {
    return this.#use.store.sideTransaction(async (session) => {
      const row = { account, user_id: newShopperId(), created_at: await session.now() };
      await session.insertUnlessPresent("wechat_accounts", "account", row);
      const select = session.db.selectFrom("wechat_accounts").select("user_id");
      return (await select.where("account", "=", account).executeTakeFirstOrThrow()).user_id;
    });
  }
}
