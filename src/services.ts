import type { Logger } from "pino";
import type { Secrets } from "./config/secrets.ts";
import type { Settings } from "./config/settings.ts";
import type { Engine } from "./engine/engine.ts";
import { ApiKeys } from "./identity/api-keys.ts";
import { OperatorSessions } from "./identity/operator-sessions.ts";
import { Operators } from "./identity/operators.ts";
import { createTokenReader, type TokenReader } from "./identity/shopper-tokens.ts";
import { SignInCodes } from "./identity/sign-in-codes.ts";
import { Throttle } from "./identity/throttle.ts";
import { createSenders, type Senders } from "./messaging/senders.ts";
import { Pictures } from "./storefront/pictures.ts";
import { ShopProfile } from "./storefront/shop-profile.ts";

/** No variable or flag sets `allowsGuests`: only `rushgate demo` does. */
export type NodeSettings = Settings & { readonly allowsGuests?: true };

interface Foundation {
  readonly settings: NodeSettings;
  readonly secrets: Secrets;
  readonly engine: Engine;
  readonly log: Logger;
}

/** Everything that routes call. */
export interface Services extends Foundation {
  readonly readToken: TokenReader;
  readonly senders: Senders;
  readonly signInCodes: SignInCodes;
  readonly operators: Operators;
  readonly sessions: OperatorSessions;
  readonly apiKeys: ApiKeys;
  readonly pictures: Pictures;
  readonly shopProfile: ShopProfile;
}

export function createServices(foundation: Foundation, installationId: string): Services {
  const { settings, secrets, engine, log } = foundation;
  const { store, clock } = engine;
  const throttle = new Throttle(store);
  return {
    ...foundation,
    readToken: createTokenReader(secrets),
    senders: createSenders(settings),
    signInCodes: new SignInCodes({ store, throttle, secret: secrets.secret, log }),
    operators: new Operators(store),
    sessions: new OperatorSessions(store, clock, throttle),
    apiKeys: new ApiKeys(store),
    pictures: new Pictures(store, installationId),
    shopProfile: new ShopProfile(store),
  };
}
