import type { Logger } from "pino";
import { createFairness } from "../access/fairness/create-fairness.ts";
import type { CrowdMemory } from "../access/fairness/crowd-memory.ts";
import { Doorkeeper, type Fairness } from "../access/fairness/doorkeeper.ts";
import { ApiKeys } from "../access/identity/api-keys.ts";
import { OperatorSessions } from "../access/identity/operator-sessions.ts";
import { Operators } from "../access/identity/operators.ts";
import { createTokenReader, type TokenReader } from "../access/identity/shopper-tokens.ts";
import { SignInCodes } from "../access/identity/sign-in-codes.ts";
import { SignOuts } from "../access/identity/sign-outs.ts";
import { WechatPageSigner } from "../access/identity/wechat-page-signer.ts";
import { WechatSignIn } from "../access/identity/wechat-sign-in.ts";
import { Auditor } from "../engine/audit/auditor.ts";
import type { Engine } from "../engine/engine.ts";
import { Seating } from "../kinds/ticketing/seating.ts";
import { Shows } from "../kinds/ticketing/shows.ts";
import { createSenders, type Senders } from "../notify/messages/senders.ts";
import { type Budgets, createBudgets } from "../notify/messages/sms-budget.ts";
import { Deliveries } from "../notify/webhooks/deliveries.ts";
import { Endpoints } from "../notify/webhooks/endpoints.ts";
import { Targets } from "../notify/webhooks/targets.ts";
import { type AddressProof, addressProof } from "../ops/checklist/address-proof.ts";
import { CallBudget } from "../payments/budget/call-budget.ts";
import { Payments } from "../payments/payments.ts";
import { loadProviders } from "../payments/providers.ts";
import { Sandbox } from "../payments/sandbox.ts";
import type { Secrets } from "../runtime/config/secrets.ts";
import type { Settings } from "../runtime/config/settings.ts";
import { Pictures } from "../store/pictures.ts";
import { ShopProfile } from "../store/shop-profile.ts";
import { Throttle } from "../store/throttle.ts";
import { Vault } from "../store/vault.ts";
import { WorkPictures } from "./private-pictures.ts";

/** `isDemo` gives guest sign-in and play money. No variable or flag sets it: only `rushgate demo` does. */
export type NodeSettings = Settings & { readonly isDemo?: true };

interface Foundation {
  readonly settings: NodeSettings;
  readonly secrets: Secrets;
  readonly engine: Engine;
  readonly log: Logger;
}

/** Everything that routes call. */
export interface Services extends Foundation {
  readonly auditor: Auditor;
  readonly addressProof: AddressProof;
  readonly fairness: Fairness;
  readonly doorkeeper: Doorkeeper;
  readonly readToken: TokenReader;
  readonly signOuts: SignOuts;
  readonly senders: Senders;
  readonly budgets: Budgets;
  readonly signInCodes: SignInCodes;
  readonly operators: Operators;
  readonly sessions: OperatorSessions;
  readonly apiKeys: ApiKeys;
  readonly pictures: Pictures;
  readonly workPictures: WorkPictures;
  readonly shopProfile: ShopProfile;
  readonly throttle: Throttle;
  readonly vault: Vault;
  readonly seating: Seating;
  readonly shows: Shows;
  readonly wechatSignIn: WechatSignIn;
  readonly wechatPageSigner: WechatPageSigner;
  readonly payments: Payments;
  readonly endpoints: Endpoints;
  readonly deliveries: Deliveries;
}

export async function createServices(
  foundation: Foundation,
  installationId: string,
  memory: CrowdMemory,
): Promise<Services> {
  const { settings, secrets, engine, log } = foundation;
  const { store, clock } = engine;
  const throttle = new Throttle(store);
  const budgets = createBudgets(settings, log);
  const signOuts = new SignOuts(store);
  const vault = new Vault(store, secrets.secret);
  const pictures = new Pictures(store, installationId);
  const targets = new Targets(settings.webhookAllow);
  const endpoints = new Endpoints(store, vault, targets);
  const now = (): number => clock.now();
  const budget = new CallBudget(store, now);
  const providers = await loadProviders(settings, now, budget.paceOf.bind(budget));
  if (settings.isDemo) providers.push(new Sandbox(settings.publicUrl));
  const fairness = createFairness(engine, memory, settings, secrets.secret, log);
  return {
    ...foundation,
    auditor: new Auditor(engine, log),
    addressProof: addressProof(secrets.secret, installationId),
    fairness,
    doorkeeper: new Doorkeeper(engine, fairness),
    throttle,
    vault,
    seating: new Seating(engine),
    shows: new Shows(store, installationId),
    endpoints,
    deliveries: new Deliveries(engine, endpoints, targets),
    payments: new Payments(engine, providers, budget, installationId, log),
    wechatSignIn: new WechatSignIn({ settings, store, memory, clock, log }),
    wechatPageSigner: new WechatPageSigner({ settings, clock, log }),
    readToken: createTokenReader(secrets, signOuts),
    signOuts,
    senders: createSenders(settings),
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
    workPictures: new WorkPictures({
      store,
      throttle,
      ids: pictures.ids,
      quotaMib: settings.pictureQuotaMib,
    }),
    shopProfile: new ShopProfile(store),
  };
}
