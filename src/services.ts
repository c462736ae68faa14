import type { Logger } from "pino";
import { type AddressProof, addressProof } from "./checklist/address-proof.ts";
import type { Secrets } from "./config/secrets.ts";
import type { Settings } from "./config/settings.ts";
import { Auditor } from "./engine/audit/auditor.ts";
import type { Engine } from "./engine/engine.ts";
import { createFairness } from "./fairness/create-fairness.ts";
import type { CrowdMemory } from "./fairness/crowd-memory.ts";
import { Doorkeeper, type Fairness } from "./fairness/doorkeeper.ts";
import { ApiKeys } from "./identity/api-keys.ts";
import { OperatorSessions } from "./identity/operator-sessions.ts";
import { Operators } from "./identity/operators.ts";
import { createTokenReader, type TokenReader } from "./identity/shopper-tokens.ts";
import { SignInCodes } from "./identity/sign-in-codes.ts";
import { SignOuts } from "./identity/sign-outs.ts";
import { Throttle } from "./identity/throttle.ts";
import { Vault } from "./identity/vault.ts";
import { WechatPageSigner } from "./identity/wechat-page-signer.ts";
import { WechatSignIn } from "./identity/wechat-sign-in.ts";
import { createSenders, type Senders } from "./messaging/senders.ts";
import { type Budgets, createBudgets } from "./messaging/sms-budget.ts";
import { CallBudget } from "./payments/budget/call-budget.ts";
import { Payments } from "./payments/payments.ts";
import { loadProviders } from "./payments/providers.ts";
import { Sandbox } from "./payments/sandbox.ts";
import { Pictures } from "./storefront/pictures.ts";
import { ShopProfile } from "./storefront/shop-profile.ts";
import { WorkPictures } from "./storefront/work-pictures.ts";
import { Seating } from "./ticketing/seating.ts";
import { Shows } from "./ticketing/shows.ts";
import { Deliveries } from "./webhooks/deliveries.ts";
import { Endpoints } from "./webhooks/endpoints.ts";
import { Targets } from "./webhooks/targets.ts";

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
