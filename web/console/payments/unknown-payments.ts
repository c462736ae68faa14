import { api } from "../api/client.ts";
import { waitingCount } from "./waiting-count.ts";

export const unknownPayments = waitingCount((limit) =>
  api.getQuietly("/v1/admin/unknown-payments", { query: { status: "open", limit } }),
);
