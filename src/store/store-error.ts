/**
 * - `deadlock`: rolled back in favour of another transaction; run it again.
 * - `rejected`: the database will never accept this statement, as when it breaks a constraint.
 * - `unavailable`: down, full, busy or too slow. Nothing was committed.
 * - `unknown_commit`: COMMIT was sent and no success came back. It may have happened.
 */
export type StoreFault = "deadlock" | "rejected" | "unavailable" | "unknown_commit";

export class StoreError extends Error {
  readonly fault: StoreFault;

  constructor(fault: StoreFault, cause: unknown) {
    super(describe(cause));
    this.name = "StoreError";
    this.fault = fault;
  }
}

/** Whether the store failed, as opposed to the work that it was given. */
export function isOutage(error: unknown): error is StoreError {
  return error instanceof StoreError && error.fault !== "rejected";
}

// Only the message is kept: drivers attach the statement's values, which are people's data.
function describe(cause: unknown): string {
  if (cause instanceof AggregateError) return describe(cause.errors[0]);
  const message = cause instanceof Error ? cause.message : String(cause);
  // MySQL and MariaDB quote the value in the message itself.
  return message.replace(/^(Duplicate entry|Incorrect \w+ value:) '.*' for /s, "$1 for ");
}
