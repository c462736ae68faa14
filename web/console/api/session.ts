import type { Answer, Result } from "rushgate/client";
import { ref } from "vue";
import { api, session } from "./client.ts";

export type Permission = Answer<"signIn">["permissions"][number];

export const needsOwner = ref(false);

export function can(permission: Permission | undefined): boolean {
  return !permission || (session.value?.permissions.includes(permission) ?? false);
}

export async function readSession(): Promise<Result<Answer<"getSession">>> {
  const [result] = await Promise.all([api.get("/v1/console/session"), api.clock.sync()]);
  if (result.ok) {
    session.value = result.data.session;
    needsOwner.value = result.data.needsOwner;
  }
  return result;
}

export function beginSession(begun: Answer<"signIn">): void {
  session.value = begun;
  needsOwner.value = false;
}
