import type { Answer } from "rushgate/client";
import { backgroundRead } from "../api/background-read.ts";
import { api } from "../api/client.ts";

type Alerts = Answer<"listAlerts">["data"];

/** The campaigns that failed their audit, are still paused by it, or wait for a beacon. */
export const alerts = backgroundRead<Alerts>("campaigns:read", [], async () => {
  const page = await api.getQuietly("/v1/admin/alerts");
  return page.ok ? page.data.data : undefined;
});
