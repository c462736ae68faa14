import type { Pass, Place } from "./places.ts";

const passesKept = 20;

/** In the order of their times, since a gate that was offline reports late. */
export function passesOf({ admission, passes = [] }: Place): Pass[] {
  const first: Pass[] = admission ? [{ ...admission, direction: "in" }] : [];
  return inTimeOrder([...first, ...passes]);
}

export function isInside(place: Place): boolean {
  return passesOf(place).at(-1)?.direction === "in";
}

export function hasPass(place: Place, { request, direction }: Omit<Pass, "at">): boolean {
  return (
    request !== null &&
    passesOf(place).some((pass) => pass.request === request && pass.direction === direction)
  );
}

export function withPass(place: Place, pass: Pass): Place {
  const { direction, ...admission } = pass;
  return direction === "in" && !place.admission
    ? { ...place, admission }
    : { ...place, passes: inTimeOrder([...(place.passes ?? []), pass]).slice(-passesKept) };
}

/** The entry that another at this time would double: any at all, or with re-entry one with no exit between. */
export function findDoubled(place: Place, at: number, allowsReEntry: boolean): Pass | undefined {
  const passes = passesOf(place);
  const beside = [passes.findLast((pass) => pass.at <= at), passes.find((pass) => pass.at > at)];
  return (allowsReEntry ? beside : passes).find((pass) => pass?.direction === "in");
}

function inTimeOrder(passes: Pass[]): Pass[] {
  return passes.sort((first, second) => first.at - second.at);
}
