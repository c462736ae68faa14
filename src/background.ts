import { sweepExpired } from "./access/identity/sweep.ts";
import type { Kinds } from "./core/kinds.ts";
import type { Lane } from "./engine/outbox/lane.ts";
import { Outbox, outboxPollMs } from "./engine/outbox/outbox.ts";
import { sweepOutbox } from "./engine/outbox/sweep.ts";
import type { Services } from "./http/services.ts";
import { broadcastLane } from "./notify/broadcasts/lane.ts";
import { noticeLanes } from "./notify/messages/notices.ts";
import type { Kind } from "./ops/whole-kind.ts";
import { cancellationLane } from "./payments/cancellation.ts";
import { paymentLanes } from "./payments/payment-lanes.ts";
import { type Routine, startRoutine } from "./runtime/routine.ts";
import { sweepRecipients } from "./store/broadcast-recipients.ts";
import { sweepRehearsals } from "./store/discard.ts";
import { sweepUnused } from "./store/sweep-unused.ts";

/** Polls, closes and refunds payments. Holds wait for these, so they are not left to a thread of low priority. */
export function startPaymentWork(services: Services): Routine {
  const lanes = paymentLanes(services.payments, services.engine);
  return startOutbox(services, "following up payments", async () => lanes);
}

/** The rest of what a worker does, besides deciding orders and ending holds. */
export function startBackgroundWork(services: Services, kinds: Kinds<Kind>): Routine {
  const { engine, deliveries, auditor, settings, log } = services;
  const { store, clock } = engine;
  const fixed: Lane[] = [
    cancellationLane(engine),
    broadcastLane(services),
    ...kinds.all.flatMap((kind) => kind.lanes?.(engine, settings) ?? []),
    ...noticeLanes(services),
  ];
  const routines = [
    startOutbox(services, "reading the outbox", async () => [
      ...fixed,
      ...(await deliveries.lanes()),
    ]),
    startRoutine({ name: "sweeping old records", pauseMs: 60_000, log }, async (stopping) => {
      await sweepExpired(store, clock.now());
      await sweepOutbox(store, clock.now());
      await sweepRehearsals(engine, clock.now());
      await sweepRecipients(store, stopping);
    }),
    startRoutine({ name: "deleting unused files", pauseMs: 3_600_000, log }, (stopping) =>
      sweepUnused({ store, now: clock.now(), stopping }, kinds),
    ),
  ];
  const auditMs = settings.auditSeconds * 1000;
  if (auditMs > 0) {
    const auditing = { name: "auditing", pauseMs: Math.min(auditMs, 5000), log };
    routines.push(startRoutine(auditing, (stopping) => auditor.runDue(auditMs, stopping)));
  }
  return {
    async stop(): Promise<void> {
      await Promise.all(routines.map((routine) => routine.stop()));
    },
  };
}

function startOutbox(
  { engine: { store, clock }, log }: Services,
  name: string,
  listLanes: () => Promise<Lane[]>,
): Routine {
  const outbox = new Outbox({ store, clock, log, listLanes });
  const polling = startRoutine({ name, pauseMs: outboxPollMs, log }, () => outbox.poll());
  return { stop: () => polling.stop().then(() => outbox.stop()) };
}
