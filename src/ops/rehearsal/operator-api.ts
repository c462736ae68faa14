import { setTimeout as sleep } from "node:timers/promises";
import type { Static } from "typebox";
import { createTokenMinter } from "../../access/identity/shopper-tokens.ts";
import { parseObject } from "../../client/requests.ts";
import type { Answer } from "../../client/types.ts";
import type { StockCounts } from "../../core/stock.ts";
import type { AuditReport } from "../../engine/audit/audit.ts";
import { SetupError } from "../../runtime/config/setup-error.ts";
import type { RehearsalOut, RemovalOut } from "../../schemas/rehearsal.ts";

export interface Target {
  /** With no slash at its end. */
  readonly url: string;
  readonly adminKey: string;
  readonly jwtSecret: string;
}

export type Rehearsal = Static<typeof RehearsalOut>;
export type CampaignInFull = Answer<"getCampaignInFull">;

/** A refusal by the server, with the server's own message. */
export class TurnedDown extends SetupError {
  readonly status: number;

  constructor(status: number, detail: string) {
    super(detail);
    this.status = status;
  }
}

const timeoutMs = 120_000;
const triesWhenBusy = 5;

/** What the command asks as an operator, around the crowd. None of it is measured. */
export class OperatorApi {
  readonly #target: Target;

  constructor(target: Target) {
    this.#target = target;
  }

  /** Finds a wrong key, secret or id before anything is made. */
  async checkAccess(campaignId: string): Promise<CampaignInFull> {
    const campaign = await this.campaign(campaignId).catch(
      explaining({
        401: "The server does not accept the API key. Set RUSHGATE_ADMIN_KEY, or RUSHGATE_DATA_DIR to the node's folder.",
        404: `There is no campaign ${campaignId} at ${this.#target.url}.`,
      }),
    );
    const token = createTokenMinter(this.#target.jwtSecret, 3600)({ sub: "rehearsal" });
    await this.#send("GET", "/v1/orders?limit=1", token).catch(
      explaining({
        401: "The server does not accept the crowd's tokens. Set RUSHGATE_JWT_SECRET to the server's own, and check this machine's clock.",
      }),
    );
    return campaign;
  }

  campaign(id: string): Promise<CampaignInFull> {
    return this.ask("GET", `/campaigns/${encodeURIComponent(id)}`);
  }

  /** Sent once: a second try could make a second copy. */
  start(campaignId: string): Promise<Rehearsal> {
    const path = `/v1/admin/campaigns/${encodeURIComponent(campaignId)}/rehearsals`;
    return this.#send("POST", path, this.#target.adminKey, {});
  }

  audit(id: string): Promise<AuditReport> {
    return this.ask("GET", `/campaigns/${id}/audit`);
  }

  async throwAway(id: string): Promise<void> {
    try {
      while (!(await this.ask<Static<typeof RemovalOut>>("DELETE", `/rehearsals/${id}`)).isGone);
    } catch (error) {
      // A worker has finished the removal.
      if (!(error instanceof TurnedDown && error.status === 404)) throw error;
    }
  }

  async hasTakers(id: string, key: string): Promise<boolean> {
    const path = `/campaigns/${id}/items/${encodeURIComponent(key)}`;
    const { available, total } = await this.ask<StockCounts>("GET", path);
    return available < total;
  }

  async serverTime(): Promise<number> {
    return Date.parse((await this.#send<{ now: string }>("GET", "/v1/time")).now);
  }

  /** For admin calls that are safe to repeat. */
  async ask<Data>(method: string, path: string, body?: object): Promise<Data> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.#send(method, `/v1/admin${path}`, this.#target.adminKey, body);
      } catch (error) {
        const isBusy = error instanceof TurnedDown && error.status > 500;
        if (!isBusy || attempt === triesWhenBusy) throw error;
        await sleep(1000);
      }
    }
  }

  async #send<Data>(method: string, path: string, bearer?: string, body?: object): Promise<Data> {
    const { url } = this.#target;
    const [status, text] = await fetch(url + path, {
      method,
      headers: {
        ...(bearer && { authorization: `Bearer ${bearer}` }),
        ...(body && { "content-type": "application/json" }),
      },
      body: body && JSON.stringify(body),
      // The crowd goes where it was told to, and nowhere else.
      redirect: "manual",
      signal: AbortSignal.timeout(timeoutMs),
    })
      .then(async (response) => [response.status, await response.text()] as const)
      .catch((error: Error & { cause?: { code?: string; message?: string } }) => {
        const cause = error.cause?.code ?? error.cause?.message ?? error.message;
        throw new SetupError(
          `Cannot reach ${url} (${cause}). Start \`rushgate serve\`, or give --url.`,
        );
      });
    const answer: { detail?: unknown } | undefined = parseObject(text);
    if (status < 300 && answer) return answer as Data;
    if (typeof answer?.detail === "string") throw new TurnedDown(status, answer.detail);
    const stranger = `Something other than Rushgate answered ${status} at ${url}. Check --url.`;
    throw status > 500 ? new TurnedDown(status, stranger) : new SetupError(stranger);
  }
}

function explaining(remedies: Record<number, string>): (error: unknown) => never {
  return (error) => {
    const remedy = error instanceof TurnedDown ? remedies[error.status] : undefined;
    throw remedy ? new SetupError(remedy) : error;
  };
}
