import { post } from "./admin-post.ts";
import type { Turn } from "./turn.ts";

/** Publishes a sale that opens in an hour, and answers the address of its waiting room. */
export async function openRoom(turn: Turn): Promise<string> {
  const terms = {
    kind: "sale",
    title: "Waiting room",
    currency: "CNY",
    timeZone: "Asia/Shanghai",
    opensAt: new Date(Date.now() + 3_600_000).toISOString(),
    waitingRoom: { admitPerSecond: 50 },
    items: [{ key: "hot", name: "Black, 256 GB", price: 399_900, stock: 100 }],
  };
  const { id } = await post<{ id: string }>(turn, "", JSON.stringify(terms));
  await post(turn, `/${id}/publish`, "{}");
  return `${turn.url}/v1/campaigns/${id}/queue`;
}

/** Answers the code of the refusal, if there is one. */
export async function joinRoom(roomUrl: string, token: string): Promise<string | undefined> {
  const response = await fetch(roomUrl, {
    method: "POST",
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
    body: "{}",
  });
  return ((await response.json()) as { code?: string }).code;
}
