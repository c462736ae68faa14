import { api } from "../api/client.ts";
import { waitingCount } from "./waiting-count.ts";

export const failedRefunds = waitingCount((limit) =>
  api.getQuietly("/v1/admin/refunds", { query: { status: "failed", limit } }),
);
