import { AdmissionControl } from "./access/fairness/admission-control.ts";
import { createFairness } from "./access/fairness/create-fairness.ts";
import type { WaitingRoomStore } from "./access/fairness/waiting-room-store.ts";
import { ApiKeys } from "./access/identity/api-keys.ts";
import { OperatorSessions } from "./access/identity/operator-sessions.ts";
import { Operators } from "./access/identity/operators.ts";
import { createTokenReader } from "./access/identity/shopper-tokens.ts";
import { SignInCodes } from "./access/identity/sign-in-codes.ts";
import { SignOuts } from "./access/identity/sign-outs.ts";
import { WechatPageSigner } from "./access/identity/wechat-page-signer.ts";
import { WechatSignIn } from "./access/identity/wechat-sign-in.ts";
import { Auditor } from "./engine/audit/auditor.ts";
import type { Foundation, Services } from "./http/services.ts";
import { createSenders } from "./notify/messages/senders.ts";
import { createBudgets } from "./notify/messages/sms-budget.ts";
import { Branding } from "./notify/print/branding.ts";
import { Deliveries } from "./notify/webhooks/deliveries.ts";
import { Endpoints } from "./notify/webhooks/endpoints.ts";
import { announceFailedAudit } from "./notify/webhooks/events.ts";
import { Targets } from "./notify/webhooks/targets.ts";
import { CallBudget } from "./payments/budget/call-budget.ts";
import { Payments } from "./payments/payments.ts";
import { loadProviders } from "./payments/providers.ts";
import { Sandbox } from "./payments/sandbox.ts";
import { Presenter } from "./schemas/presenter.ts";
import { Pictures } from "./store/pictures.ts";
import { ShopProfile } from "./store/shop-profile.ts";
import { Throttle } from "./store/throttle.ts";
import { Vault } from "./store/vault.ts";
import { createPrinter } from "./threads/print-pool.ts";

export async function createServices(
  foundation: Foundation,
  memory: WaitingRoomStore,
): Promise<Services> {
  const { settings, secrets, engine, kinds, log } = foundation;
  const { store, clock, installationId } = engine;
  const throttle = new Throttle(store);
  const budgets = createBudgets(settings, log);
  const signOuts = new SignOuts(store);
  const vault = new Vault(store, secrets.secret);
  const pictures = new Pictures(store, installationId);
  const shopProfile = new ShopProfile(store);
  const printer = createPrinter(log);
  const branding = new Branding(shopProfile, pictures, printer);
  const targets = new Targets(settings.webhookAllow);
  const endpoints = new Endpoints(store, vault, targets);
  const now = (): number => clock.now();
  const budget = new CallBudget(store, now);
  const providers = await loadProviders(settings, now, budget.paceOf.bind(budget));
  if (settings.isDemo) providers.push(new Sandbox(settings.publicUrl));
  const fairness = createFairness(engine, memory, settings, secrets.secret, log);
  return {
    ...foundation,
    present: new Presenter(kinds, now),
    auditor: new Auditor(engine, announceFailedAudit, log),
    fairness,
    admissionControl: new AdmissionControl(engine, fairness),
    throttle,
    vault,
    endpoints,
    deliveries: new Deliveries(engine, kinds, endpoints, targets),
    payments: new Payments(engine, providers, budget, installationId, log),
    wechatSignIn: new WechatSignIn({ settings, store, memory, clock, log }),
    wechatPageSigner: new WechatPageSigner({ settings, clock, log }),
    readToken: createTokenReader(secrets, signOuts, settings.phoneRegions),
    signOuts,
    senders: createSenders(settings, branding),
    budgets,
    signInCodes: new SignInCodes({
      settings,
      store,
      throttle,
      budgets,
      secret: secrets.secret,
      log,
    }),
    operators: new Operators(store),
    sessions: new OperatorSessions(store, clock, throttle),
    apiKeys: new ApiKeys(store, secrets.secret),
    pictures,
    shopProfile,
    printer,
    branding,
  };
}
