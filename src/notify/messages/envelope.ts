import type { Settings } from "../../runtime/config/settings.ts";
import type { ShopProfile } from "../../store/shop-profile.ts";
import type { Draft } from "./compose.ts";
import type { Message } from "./message.ts";
import type { Channel } from "./senders.ts";

interface Shop {
  readonly settings: Settings;
  readonly shopProfile: ShopProfile;
}

/** A draft as it goes out, with what the shop adds to it. Previews and tests use this too. */
export async function finishDraft(
  { settings, shopProfile }: Shop,
  channel: Channel,
  { path, subject, ...rest }: Draft,
  envelope: Pick<Message, "id" | "type" | "to" | "language">,
): Promise<Message> {
  const shopName = (await shopProfile.get()).name;
  const hasLink = channel === "email" && settings.publicUrl;
  return {
    ...{ ...rest, ...envelope, shopName },
    subject: `${subject} · ${shopName}`,
    heading: subject,
    link: hasLink ? `${settings.publicUrl}${path}` : undefined,
  };
}
