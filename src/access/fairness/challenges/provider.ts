export type Puzzle =
  | { readonly type: "altcha"; readonly challenge: object }
  | { readonly type: "geetest"; readonly captchaId: string };

export const solutionLifeMs = 120_000;

/** One way to make a sender show some effort. `use` names the action, the campaign and the person. */
export interface ChallengeProvider {
  /** Whether checking a solution is a call to someone else, which a flood must not multiply. */
  readonly isHosted: boolean;
  issue(use: string): Promise<Puzzle>;
  /** The id under which a right solution is spent. `unknown`: it could not be checked. */
  verify(use: string, solution: object): Promise<{ id: string } | "wrong" | "unknown">;
}
