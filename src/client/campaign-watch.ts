import type { LiveMessage } from "./live-socket.ts";
import type { Requests } from "./requests.ts";
import type { Campaign, Result } from "./types.ts";

export type CampaignListener = (result: Result<Campaign>) => void;

/** One campaign as last seen, and who wants to know. */
export class CampaignWatch {
  readonly listeners = new Set<CampaignListener>();
  campaign: Campaign | undefined;
  /** Whether the socket has sent this campaign since it opened, and so will send its changes. */
  isPushed = false;
  readonly #id: string;
  readonly #requests: Requests;
  #isPolling = false;

  constructor(id: string, requests: Requests) {
    this.#id = id;
    this.#requests = requests;
  }

  async poll(): Promise<void> {
    if (this.#isPolling) return;
    this.#isPolling = true;
    const call = { method: "GET", route: "/v1/campaigns/{id}", path: { id: this.#id } };
    const result = await this.#requests.send<Campaign>(call);
    this.#isPolling = false;
    // What the socket has said meanwhile is newer than a cached answer.
    if (this.isPushed) return;
    if (result.ok) this.#show(result.data);
    else if (!this.campaign) this.#tell(result);
  }

  /** The socket may no longer send it. A read refreshes the token, or gives the reason. */
  forget(): void {
    this.isPushed = false;
    this.campaign = undefined;
    void this.poll();
  }

  hear(message: Extract<LiveMessage, { type: "campaign" | "stock" }>): void {
    if (message.type === "campaign") {
      this.isPushed = true;
      this.#show(message.campaign);
    } else if (this.campaign) {
      const changed = new Map(message.items.map((counts) => [counts.key, counts]));
      const items = this.campaign.items.map((item) => ({ ...item, ...changed.get(item.key) }));
      this.#show({ ...this.campaign, items });
    }
  }

  #show(campaign: Campaign): void {
    if (isSame(campaign, this.campaign)) return;
    this.campaign = campaign;
    this.#tell({ ok: true, data: campaign });
  }

  #tell(result: Result<Campaign>): void {
    for (const listener of [...this.listeners]) listener(result);
  }
}

/** Compares by value, since the socket and a read give the same fields in different orders. */
function isSame(one: unknown, other: unknown): boolean {
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return one === other;
  const fields = Object.entries(one);
  return (
    fields.length === Object.keys(other).length &&
    fields.every(([name, value]) => isSame(value, (other as Record<string, unknown>)[name]))
  );
}
