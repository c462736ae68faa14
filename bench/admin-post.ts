import type { Turn } from "./turn.ts";

/** An operator's call under `/v1/admin/campaigns`. */
export async function post<Answer>(
  { url, adminKey }: Turn,
  path: string,
  body: string,
  type = "application/json",
): Promise<Answer> {
  const response = await fetch(`${url}/v1/admin/campaigns${path}`, {
    method: "POST",
    headers: { authorization: `Bearer ${adminKey}`, "content-type": type },
    body,
  });
  if (!response.ok) throw new Error(`Setting up a campaign failed: ${await response.text()}`);
  return (await response.json()) as Answer;
}
