import type { Job } from "../../store/outbox.ts";
import type { Session } from "../../store/session.ts";

/** What an attempt came to. `note` goes into the job's log. */
export type Attempt<Payload = unknown> =
  | { readonly status: "done" | "failed"; readonly note?: string }
  /** It was no longer called for. */
  | { readonly status: "done"; readonly note?: string; readonly isDropped: true }
  | {
      readonly status: "pending";
      readonly afterMs: number;
      readonly note?: string;
      /** For a long job that records how far it has come. */
      readonly payload?: Payload;
      readonly hasThrown?: true;
      /** Nothing was tried, so a run of failures neither grows nor ends. */
      readonly isPutOff?: true;
    };

export const done = { status: "done" } as const;
export const dropped = { status: "done", isDropped: true } as const;

export interface Lane<Payload = unknown> {
  readonly name: string;
  /** How many of its jobs one worker runs at a time, while they are not failing. */
  readonly concurrency: number;
  /**
   * Whether a job ends in a commit of its own. After an outage such a job is run again and not
   * marked as done, since a failover may have lost that commit.
   */
  readonly endsInCommit?: true;
  /** Runs at least once for each job. If it throws, the job is tried again, and never given up. */
  run(job: Job<Payload>): Promise<Attempt<Payload>>;
  /** Writes more of what attempts came to, in the commit that stores them. It may be given one twice. */
  record?(session: Session, attempts: readonly (readonly [Job<Payload>, Attempt])[]): Promise<void>;
}
