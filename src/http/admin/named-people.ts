import { canExist, findPeople, personRule, reserveUserIds } from "../../access/identity/people.ts";
import { Refused, refuseField } from "../../core/refusal.ts";
import type { Services } from "../services.ts";

/** The user ids of the people that a request acts on. `fieldOf` names the field for an error. */
export async function userIdsFor(
  services: Services,
  typed: readonly string[],
  fieldOf: (index: number) => string,
): Promise<string[]> {
  const people = await findPeople(services, typed);
  const bad = people.findIndex((person) => !canExist(person));
  if (bad >= 0) throw new Refused(refuseField(fieldOf(bad), personRule));
  return reserveUserIds(services, people);
}

/** For a body's `userId`. */
export async function userIdFor(services: Services, typed: string): Promise<string> {
  const [userId = typed] = await userIdsFor(services, [typed], () => "userId");
  return userId;
}

/** For a filter, which stores nothing. */
export async function userIdToFind(
  services: Services,
  typed: string | undefined,
): Promise<string | undefined> {
  return typed === undefined ? undefined : (await findPeople(services, [typed]))[0]?.userId;
}
