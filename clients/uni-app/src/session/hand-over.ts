import { RushgateClient } from "rushgate/client";
import { toast } from "../ui/dialogs.ts";
import { words } from "../words/language.ts";
import { client, connection } from "./client.ts";

function tokenInAddress(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get("token");
}

/** H5 only. Takes `#token=…` out of the address, and signs in with it. */
export function acceptHandOver(): void {
  addEventListener("hashchange", () => tokenInAddress() && location.reload());
  const token = tokenInAddress();
  if (!token) return;
  history.replaceState(null, "", location.pathname + location.search);
  if (client.userId === null) client.setToken(token);
  else void replaceSession(token);
}

/** Only once the server accepts the new token: a guest's session cannot be had again. */
async function replaceSession(token: string): Promise<void> {
  const me = await new RushgateClient({ ...connection, token }).get("/v1/me");
  if (!me.ok) return toast(words.value.badLink);
  if (me.data.userId !== client.userId)
    toast(words.value.signedInAs(me.data.name ?? me.data.contact ?? me.data.userId));
  client.setToken(token);
}

/** H5 only. The host application's page sends the person back with a token. */
export function goToHostSignIn(loginUrl: string): void {
  const url = new URL(loginUrl);
  url.searchParams.set("return_to", location.origin + import.meta.env.BASE_URL);
  location.assign(url);
}
