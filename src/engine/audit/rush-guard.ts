import type { Instant } from "../../core/campaign.ts";
import type { AuditRow } from "../../store/tables.ts";
import type { Engine } from "../engine.ts";

/** How often the load is checked. A shorter audit is never dropped. */
const lookEveryMs = 250;
/** That is 200 a second. A command that the store refuses counts twice. */
const rushPerLook = 50;

/**
 * Drops a long audit when this node is in a rush. Slowing it down would be worse: SQLite cannot
 * reuse its log while a snapshot is open.
 */
export class RushGuard {
  readonly #engine: Pick<Engine, "clock" | "measures">;
  /** When each audit that is still owed was first dropped. */
  readonly #droppedAt = new Map<string, Instant>();

  constructor(engine: Pick<Engine, "clock" | "measures">) {
    this.#engine = engine;
  }

  /** Once an audit has been put off for `patienceMs`, it runs even in a rush. */
  async run<Report>(
    last: AuditRow,
    { patienceMs, stopping }: { readonly patienceMs: number; readonly stopping: AbortSignal },
    audit: (signal: AbortSignal) => Promise<Report>,
  ): Promise<Report | "dropped"> {
    stopping.throwIfAborted();
    const now = this.#engine.clock.now();
    const droppedAt = this.#droppedAt.get(last.campaign_id) ?? 0;
    this.#droppedAt.delete(last.campaign_id);
    // Another worker may have finished it meanwhile.
    const owedSince = droppedAt > last.started_at ? droppedAt : now;
    const dropping = new AbortController();
    const drop = (): void => dropping.abort();
    stopping.addEventListener("abort", drop);
    const endWatch = now - owedSince < patienceMs ? this.#watchForRush(drop) : undefined;
    try {
      return await audit(dropping.signal);
    } catch (error) {
      if (stopping.aborted || !dropping.signal.aborted) throw error;
      this.#droppedAt.set(last.campaign_id, owedSince);
      return "dropped";
    } finally {
      endWatch?.();
      stopping.removeEventListener("abort", drop);
    }
  }

  #watchForRush(onRush: () => void): () => void {
    const { measures } = this.#engine;
    let count = 0;
    const countBatch = ({ size }: { size: number }): number => (count += size);
    const countRefusal = (): number => (count += 1);
    measures.on("batch", countBatch).on("refusal", countRefusal);
    const looking = setInterval(() => {
      if (count >= rushPerLook) onRush();
      count = 0;
    }, lookEveryMs);
    return () => {
      clearInterval(looking);
      measures.off("batch", countBatch).off("refusal", countRefusal);
    };
  }
}
