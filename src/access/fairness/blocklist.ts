import type { Instant } from "../../core/campaign.ts";
import { continues, type History } from "../../core/history.ts";
import {
  type Block,
  type BlockMode,
  changedBlocks,
  readBlocklistVersion,
} from "../../store/blocks.ts";
import type { Store } from "../../store/store.ts";
import { AddressRanges } from "./address-ranges.ts";
import type { RequestSource } from "./visitor.ts";

type Entry = Pick<Block, "mode" | "endsAt">;

/** Reading it all again sheds the blocks that have ended. */
const rebuildEveryMs = 3_600_000;

class Copy {
  readonly builtAt = performance.now();
  readonly user = new Map<string, Entry>();
  readonly device = new Map<string, Entry>();
  readonly address = new AddressRanges<Entry>();
  version = 0;
  history: History = [];
}

/** This node's copy of the blocks, so that checking one costs no query. */
export class Blocklist {
  readonly #store: Store;
  #copy = new Copy();
  #refreshing: Promise<unknown> = Promise.resolve();

  constructor(store: Store) {
    this.#store = store;
  }

  /** An open block outranks a silent one. */
  check({ userId, device, address }: RequestSource, now: Instant): BlockMode | undefined {
    const copy = this.#copy;
    if (copy.version === 0) return undefined;
    const entries: (Entry | undefined)[] = copy.address.holding(address);
    entries.push(copy.user.get(userId), device === undefined ? undefined : copy.device.get(device));
    let mode: BlockMode | undefined;
    for (const entry of entries)
      if (entry && now < (entry.endsAt ?? Infinity) && mode !== "open") mode = entry.mode;
    return mode;
  }

  /** Resolves once the copy has every change that was committed before the call. */
  refresh(): Promise<void> {
    const refreshed = this.#refreshing.then(() => this.#catchUp());
    this.#refreshing = refreshed.catch(() => {});
    return refreshed;
  }

  async #catchUp(): Promise<void> {
    const { version, history } = await this.#store.read(readBlocklistVersion);
    const isSpent =
      !continues(history, this.#copy.history) ||
      performance.now() - this.#copy.builtAt > rebuildEveryMs;
    const copy = isSpent ? new Copy() : this.#copy;
    if (version > copy.version) {
      for await (const page of changedBlocks(this.#store, copy.version))
        for (const { subject, value, mode, endsAt } of page)
          copy[subject].set(value, { mode, endsAt });
      copy.version = version;
      // The pages can be newer than the version that was read before them.
      copy.history = (await this.#store.read(readBlocklistVersion)).history;
    }
    this.#copy = copy;
  }
}
