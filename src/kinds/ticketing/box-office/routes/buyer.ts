import { parseContact } from "../../../../access/identity/contacts.ts";
import { walkInIdPrefix } from "../../../../core/built-in-ids.ts";
import { Refused, refuseField } from "../../../../core/refusal.ts";
import { userIdFor } from "../../../../http/admin/named-people.ts";
import type { Services } from "../../../../http/services.ts";
import { isOn } from "../../../../notify/messages/queue-notices.ts";
import type { Settings } from "../../../../runtime/config/settings.ts";
import { waysToSignIn } from "../../../../runtime/config/sign-in-settings.ts";
import type { Buyer } from "../../../../schemas/place-order.ts";

export const channels = ["email", "phone"] as const;

/** The ways in which this shop can write to a buyer. */
export function channelsOf(settings: Settings): (typeof channels)[number][] {
  return channels.filter((channel) => isOn(settings, channel));
}

/** Someone who can sign in with their contact gets the order in that account. Anyone else is new. */
export async function readBuyer(
  services: Services,
  saleKey: string,
  name: string | null,
  typed: string | undefined,
): Promise<Buyer> {
  const { settings } = services;
  const walkIn = { userId: walkInIdPrefix + saleKey.slice(0, 24), name };
  if (typed === undefined) return walkIn;
  const contact = parseContact(typed, settings.phoneRegions);
  const reject = (why: string): Refused => new Refused(refuseField("contact", why));
  if (!contact) throw reject("is not an email address, or a mobile number that the shop serves");
  const { channel, address } = contact;
  if (!channelsOf(settings).includes(channel))
    throw reject(`cannot be written to: the shop sends no notices by ${channel}`);
  const userId = waysToSignIn(settings)[channel]
    ? await userIdFor(services, address)
    : walkIn.userId;
  return { userId, name, contact: { [channel]: address } };
}
