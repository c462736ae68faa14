import type { Language } from "./language.ts";

/** How to reach someone who came with a host's token. Those of the built-in sign-in are looked up. */
export interface TokenContact {
  readonly email?: string | undefined;
  /** In E.164. */
  readonly phone?: string | undefined;
  readonly language?: Language | undefined;
}
