// A commitment proves something only to someone who saw it beforehand, so the browser keeps it.

export interface NotedCommitment {
  readonly commitment: string;
  readonly at: number;
}

const keyOf = (campaignId: string): string => `rushgate:commitment:${campaignId}`;

export function notedCommitment(campaignId: string): NotedCommitment | undefined {
  try {
    const noted = JSON.parse(localStorage.getItem(keyOf(campaignId)) ?? "null");
    return typeof noted?.commitment === "string" && typeof noted.at === "number"
      ? noted
      : undefined;
  } catch {
    return undefined;
  }
}

/** The first one stays, whatever the server says later. */
export function noteCommitment(campaignId: string, noted: NotedCommitment): void {
  if (notedCommitment(campaignId)) return;
  try {
    localStorage.setItem(keyOf(campaignId), JSON.stringify(noted));
  } catch {
    // The check then says that nothing was noted.
  }
}
