import { lanes } from "../../core/job.ts";
import type { Kinds } from "../../core/kinds.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Attempt, Lane } from "../../engine/outbox/lane.ts";
import { version } from "../../runtime/config/version.ts";
import type { KindApi } from "../../schemas/kind-api.ts";
import { logOperatorActions, type OperatorAction } from "../../store/operator-log.ts";
import {
  addJobs,
  findJob,
  type Job,
  type JobSearch,
  listJobs,
  restartJobs,
} from "../../store/outbox.ts";
import { inPages } from "../../store/page.ts";
import { type Endpoint, type Endpoints, grantedTo } from "./endpoints.ts";
import { bodyOf, delivery, type WebhookEvent } from "./events.ts";
import { signedHeaders } from "./signature.ts";
import type { Reply, Targets } from "./targets.ts";

export type Delivery = Job<WebhookEvent>;

const hour = 3600;
/** The schedule that Standard Webhooks suggests. It spans about three days. */
const retrySeconds = [5, 300, 1800, 2 * hour, 5 * hour, 10 * hour, 14 * hour, 20 * hour, 24 * hour];

/** Sends webhooks, and keeps their log, which is the outbox's own rows. */
export class Deliveries {
  readonly #engine: Engine;
  readonly #kinds: Kinds<KindApi>;
  readonly #endpoints: Endpoints;
  readonly #targets: Targets;

  constructor(engine: Engine, kinds: Kinds<KindApi>, endpoints: Endpoints, targets: Targets) {
    this.#kinds = kinds;
    this.#engine = engine;
    this.#endpoints = endpoints;
    this.#targets = targets;
  }

  async lanes(): Promise<Lane<WebhookEvent>[]> {
    return (await this.#endpoints.enabled()).map((endpoint) => ({
      name: lanes.webhook(endpoint.id),
      concurrency: 16,
      run: (job) => this.#send(endpoint, job),
    }));
  }

  list({ id }: Endpoint, search: JobSearch): Promise<Delivery[]> {
    return this.#engine.store.read((session) => listJobs(session, lanes.webhook(id), search));
  }

  find({ id }: Endpoint, deliveryId: string): Promise<Delivery | undefined> {
    return this.#engine.store.read((session) => findJob(session, lanes.webhook(id), deliveryId));
  }

  /** Answers the delivery's id. */
  sendTest({ id }: Endpoint, operatorAction: OperatorAction): Promise<string> {
    return this.#engine.store.sideTransaction(async (session) => {
      const now = await session.now();
      await logOperatorActions(session, now, [operatorAction]);
      const [deliveryId = ""] = await addJobs(session, now, [delivery(id, "", now, "test", {})]);
      return deliveryId;
    });
  }

  /** Sends them again under the same `webhook-id`, with a fresh run of retries. */
  replay(deliveries: readonly Delivery[], operatorAction?: OperatorAction): Promise<void> {
    return this.#engine.store.sideTransaction(async (session) => {
      const now = await session.now();
      await restartJobs(
        session,
        deliveries.map(({ id }) => id),
        now,
      );
      await logOperatorActions(session, now, operatorAction ? [operatorAction] : []);
    });
  }

  /** Replays all that have failed or are waiting for a retry, and answers how many. */
  async replayUndelivered(endpoint: Endpoint, operatorAction: OperatorAction): Promise<number> {
    let count = 0;
    for (const status of ["pending", "failed"] as const) {
      const pages = inPages<Delivery>((last, limit) =>
        this.list(endpoint, { status, before: last?.id, limit }),
      );
      for await (const page of pages) {
        if (page.length > 0) await this.replay(page, count === 0 ? operatorAction : undefined);
        count += page.length;
      }
    }
    return count;
  }

  async #send(endpoint: Endpoint, job: Delivery): Promise<Attempt<WebhookEvent>> {
    const secrets = await this.#endpoints.secretsOf(endpoint.id, this.#engine.clock.now());
    if (secrets.length === 0) return retry(job, "The secret cannot be read. Rotate it.");
    const body = bodyOf(this.#kinds, job.payload, grantedTo(endpoint));
    const headers = {
      ...signedHeaders(secrets, job.id, body),
      "user-agent": `Rushgate/${version}`,
    };
    const reply = await this.#targets
      .post(endpoint.url, headers, body)
      .catch((error: Error) => error);
    if (reply instanceof Error) return retry(job, reply.message);
    const note = `HTTP ${reply.status}`;
    if (reply.status >= 200 && reply.status < 300) return { status: "done", note };
    if (reply.status !== 410) return retry(job, note, askedWaitMs(reply));
    await this.#endpoints.edit(endpoint.id, { disabled: true }, []);
    return { status: "failed", note };
  }
}

function retry({ attempts }: Delivery, note: string, askedMs = 0): Attempt<WebhookEvent> {
  const seconds = retrySeconds[attempts - 1];
  if (seconds === undefined) return { status: "failed", note };
  return {
    status: "pending",
    note,
    afterMs: Math.max(seconds * 1000 * (1 + Math.random() / 5), askedMs),
  };
}

function askedWaitMs({ retryAfter = "" }: Reply): number {
  const ms = /^\d+$/.test(retryAfter)
    ? Number(retryAfter) * 1000
    : Date.parse(retryAfter) - Date.now();
  return Math.min(ms || 0, 24 * hour * 1000);
}
