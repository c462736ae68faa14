import type { Instant } from "../../core/campaign.ts";
import type { Booking, Bookings } from "../../store/call-bookings.ts";
import type { Limit } from "./limits.ts";

type Booked = Pick<Bookings, "get">;

/** Nothing books further ahead, so a booking beyond it was made before the clock was set back. */
const horizonMs = 15_000;

/** How long a call must wait for its turn under all of these limits. */
export function waitFor(booked: Booked, limits: readonly Limit[], now: Instant): number {
  const turns = inForce(booked, limits, now).map(
    (limit) =>
      freeAt(booked.get(limit.name), limit, now) - ((limit.burst ?? 1) - 1) * limit.intervalMs,
  );
  return Math.max(now, ...turns) - now;
}

/** Uses up the turn that comes after `waitMs`. */
export function book(
  booked: Bookings,
  limits: readonly Limit[],
  now: Instant,
  waitMs: number,
): void {
  for (const limit of inForce(booked, limits, now)) {
    const { name, intervalMs, holder = null, isTotal } = limit;
    const from = Math.max(freeAt(booked.get(name), limit, now), isTotal ? now : now + waitMs);
    booked.set(name, { freeAt: from + intervalMs, holder });
  }
}

function inForce(booked: Booked, limits: readonly Limit[], now: Instant): Limit[] {
  return limits.filter(({ waivedBy }) => !waivedBy || (booked.get(waivedBy)?.freeAt ?? 0) <= now);
}

function freeAt(
  booking: Booking | undefined,
  { intervalMs, holder }: Limit,
  now: Instant,
): Instant {
  if (!booking || booking.holder === holder) return now;
  return booking.freeAt > now + intervalMs + horizonMs ? now : booking.freeAt;
}
