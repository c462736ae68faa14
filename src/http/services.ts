import type { Logger } from "pino";
import type { AdmissionControl, Fairness } from "../access/fairness/admission-control.ts";
import type { ApiKeys } from "../access/identity/api-keys.ts";
import type { OperatorSessions } from "../access/identity/operator-sessions.ts";
import type { Operators } from "../access/identity/operators.ts";
import type { TokenReader } from "../access/identity/shopper-tokens.ts";
import type { SignInCodes } from "../access/identity/sign-in-codes.ts";
import type { SignOuts } from "../access/identity/sign-outs.ts";
import type { WechatPageSigner } from "../access/identity/wechat-page-signer.ts";
import type { WechatSignIn } from "../access/identity/wechat-sign-in.ts";
import type { Kinds } from "../core/kinds.ts";
import type { Auditor } from "../engine/audit/auditor.ts";
import type { Engine } from "../engine/engine.ts";
import type { Senders } from "../notify/messages/senders.ts";
import type { Budgets } from "../notify/messages/sms-budget.ts";
import type { Printing } from "../notify/print/print-order.ts";
import type { Deliveries } from "../notify/webhooks/deliveries.ts";
import type { Endpoints } from "../notify/webhooks/endpoints.ts";
import type { Payments } from "../payments/payments.ts";
import type { Secrets } from "../runtime/config/secrets.ts";
import type { Settings } from "../runtime/config/settings.ts";
import type { Presenter } from "../schemas/presenter.ts";
import type { Pictures } from "../store/pictures.ts";
import type { ShopProfile } from "../store/shop-profile.ts";
import type { Throttle } from "../store/throttle.ts";
import type { Vault } from "../store/vault.ts";
import type { ServedKind } from "./served-kind.ts";

/** `isDemo` gives guest sign-in and play money. No variable or flag sets it: only `rushgate demo` does. */
export type NodeSettings = Settings & { readonly isDemo?: true };

export interface Foundation {
  readonly settings: NodeSettings;
  readonly secrets: Secrets;
  readonly engine: Engine;
  readonly kinds: Kinds<ServedKind>;
  readonly log: Logger;
}

/** Everything that routes call. */
export interface Services extends Foundation, Printing {
  readonly present: Presenter;
  readonly auditor: Auditor;
  readonly fairness: Fairness;
  readonly admissionControl: AdmissionControl;
  readonly readToken: TokenReader;
  readonly signOuts: SignOuts;
  readonly senders: Senders;
  readonly budgets: Budgets;
  readonly signInCodes: SignInCodes;
  readonly operators: Operators;
  readonly sessions: OperatorSessions;
  readonly apiKeys: ApiKeys;
  readonly pictures: Pictures;
  readonly shopProfile: ShopProfile;
  readonly throttle: Throttle;
  readonly vault: Vault;
  readonly wechatSignIn: WechatSignIn;
  readonly wechatPageSigner: WechatPageSigner;
  readonly payments: Payments;
  readonly endpoints: Endpoints;
  readonly deliveries: Deliveries;
}
