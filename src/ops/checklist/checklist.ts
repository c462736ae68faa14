import { parseContact } from "../../access/identity/contacts.ts";
import type { Language } from "../../core/language.ts";
import { type Refusal, refuse, refuseField } from "../../core/refusal.ts";
import type { Services } from "../../http/services.ts";
import type { Channel } from "../../notify/messages/senders.ts";
import { logOperatorActions, type OperatorAction } from "../../store/operator-log.ts";
import { addressProofOf } from "./address-proof.ts";
import { checkMail, checkSms, sendTest } from "./couriers.ts";
import type { CheckResult } from "./findings.ts";
import { checkPaymentKeys } from "./payment-keys.ts";
import { checkAddress } from "./public-address.ts";
import { type Arrival, checkDemo, checkHealth, checkProxy, checkSignIn } from "./set-up.ts";

const testsPerHour = 10;

interface TestOrder {
  readonly channel: Channel;
  readonly to: string;
  readonly language?: Language;
}

/** Tests what a shop needs before it opens, as this node sees it. */
export class Checklist {
  readonly #use: Services;

  constructor(services: Services) {
    this.#use = services;
  }

  /** Sends no message and moves no money. */
  async run(arrival: Arrival): Promise<CheckResult[]> {
    const { settings, engine, payments } = this.#use;
    const [address, health, mail, keys] = await Promise.all([
      checkAddress(settings.publicUrl, addressProofOf(this.#use)),
      engine.health(),
      checkMail(settings),
      checkPaymentKeys(payments.providers),
    ]);
    return [
      address,
      checkProxy(arrival),
      checkDemo(settings),
      checkSignIn(settings),
      ...checkHealth(health, settings),
      mail,
      checkSms(settings),
      ...keys,
    ];
  }

  async sendTest(
    { channel, to: typed, language = "en" }: TestOrder,
    operatorAction: OperatorAction,
  ): Promise<CheckResult | Refusal> {
    const { settings, senders, budgets, throttle, shopProfile, engine } = this.#use;
    const send = senders[channel];
    if (!send) return refuse("wrong_state", `Sending by ${channel} is not set up.`);
    const contact = parseContact(typed, settings.phoneRegions);
    if (contact?.channel !== channel) {
      const mobile = `a mobile number in ${settings.phoneRegions.join(", ")}`;
      return refuseField("to", `must be ${channel === "email" ? "an email address" : mobile}`);
    }
    const tooMany = await throttle.take([
      { subject: `test by ${channel}`, attempts: testsPerHour, perSeconds: 3600 },
      ...budgets[channel],
    ]);
    if (tooMany) return tooMany;
    const to = contact.address;
    // Before sending, so that nothing can go out unlogged.
    await engine.store.sideTransaction(async (session) =>
      logOperatorActions(session, await session.now(), [{ ...operatorAction, details: { to } }]),
    );
    const shopName = (await shopProfile.get()).name;
    return sendTest(settings, channel, send, { to, shopName, language });
  }
}
