import { channel } from "../platform/channel.ts";
import { client } from "./client.ts";
import { allowSilentWechat, renewWechatToken } from "./wechat.ts";

export function signIn(token: string, way: "wechat" | "other"): void {
  allowSilentWechat(way === "wechat");
  client.setToken(token);
}

/** False if the server could not be told. */
export async function signOut(): Promise<boolean> {
  allowSilentWechat(false);
  return (await client.signOut()).ok;
}

/** A mini-program knows who is there without asking. */
export async function signInSilently(): Promise<void> {
  if (channel !== "mp-weixin" || client.userId !== null) return;
  const token = await renewWechatToken(client);
  if (token !== null && client.userId === null) client.setToken(token);
}
