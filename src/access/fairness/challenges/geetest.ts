import { createHmac } from "node:crypto";
import type { Logger } from "pino";
import { type ChallengeProvider, solutionLifeMs } from "./provider.ts";

interface Account {
  readonly id: string;
  readonly key: string;
  readonly url: string;
}

const fields = ["lot_number", "captcha_output", "pass_token", "gen_time"] as const;
const timeoutMs = 5000;
/** GeeTest's own failure, or a captcha_id that it does not serve. Solving again would not help. */
const faultCodes = /^-50(000|1\d\d)$/;

/** GeeTest v4. Its widget cannot be told what a solution is for, so one is good for any single use. */
export function geetest({ id, key, url }: Account, log: Logger): ChallengeProvider {
  return {
    isHosted: true,

    issue: async () => ({ type: "geetest", captchaId: id }),

    async verify(_use, given) {
      const solution = given as Record<(typeof fields)[number], string>;
      if (!fields.every((field) => typeof solution[field] === "string")) return "wrong";
      // A spent solution is remembered only for a time, so an older one must not count.
      if (!(Date.now() - Number(solution.gen_time) * 1000 < solutionLifeMs)) return "wrong";
      const body = new URLSearchParams(
        fields.map((field): [string, string] => [field, solution[field]]),
      );
      body.set("sign_token", createHmac("sha256", key).update(solution.lot_number).digest("hex"));
      try {
        const response = await fetch(`${url}/validate?${new URLSearchParams({ captcha_id: id })}`, {
          method: "POST",
          body,
          redirect: "error",
          signal: AbortSignal.timeout(timeoutMs),
        });
        if (!response.ok) throw new Error(`it answered ${response.status}`);
        const { result, code } = (await response.json()) as { result?: string; code?: unknown };
        if (faultCodes.test(`${code}`)) throw new Error(`it answered error ${code}`);
        return result === "success" ? { id: solution.lot_number } : "wrong";
      } catch (error) {
        log.warn({ reason: (error as Error).message }, "GeeTest could not check a solution");
        return "unknown";
      }
    },
  };
}
