import { type Answer, type Result, RushgateClient } from "rushgate/client";
import { shallowRef } from "vue";

export const session = shallowRef<Answer<"signIn"> | null>(null);

const options = {
  // The shop shares this origin's storage, and its shopper's token must never be sent from here.
  token: null,
  headers: (): Record<string, string> => ({
    // Public answers may be cached, but an operator must see what they have just saved.
    "cache-control": "no-cache",
    ...(session.value && { "rushgate-csrf": session.value.csrfToken }),
  }),
};
const client = new RushgateClient(options);
const patientClient = new RushgateClient({ ...options, timeoutMs: 60_000 });
const singleTryClient = new RushgateClient({ ...options, retries: 0 });
const quickClient = new RushgateClient({ ...options, retries: 0, timeoutMs: 3000 });

/** Makes a call keep `session` true to what the server thinks of it. */
export function watched<Call extends (...input: never[]) => Promise<Result<unknown>>>(
  call: Call,
): Call {
  return (async (...input) => {
    const asked = session.value;
    const result = await call(...input);
    if (result.ok || !asked || asked !== session.value) return result;
    if (result.problem.code === "unauthenticated") session.value = null;
    if (result.problem.code === "forbidden") {
      // The role has changed, or another tab has signed in afresh.
      const state = await client.get("/v1/console/session");
      if (state.ok) session.value = state.data.session;
    }
    return result;
  }) as Call;
}

export const api = {
  get: watched(client.get),
  /** For reads in the background, which must not take someone away from what they are typing. */
  getQuietly: client.get,
  post: watched(client.post),
  /** For calls in which the server reads a whole campaign, or waits for another server. */
  patiently: { get: watched(patientClient.get), post: watched(patientClient.post) },
  /** For a page that has its own way to go on without an answer. Neither tries again. */
  once: { get: watched(singleTryClient.get), post: watched(singleTryClient.post) },
  quickly: { post: watched(quickClient.post) },
  patch: watched(client.patch),
  delete: watched(client.delete),
  uploadPicture: watched(client.uploadPicture.bind(client)),
  urlOf: client.urlOf.bind(client),
  clock: client.clock,
};
