import type { Answer } from "rushgate/client";
import { backgroundRead } from "../../api/background-read.ts";
import { api } from "../../api/client.ts";

type Boards = Answer<"listStaleBoards">["data"];

/** The boards that have stale work. */
export const staleBoards = backgroundRead<Boards>("orders:read", [], async () => {
  const page = await api.getQuietly("/v1/admin/stale-work");
  return page.ok ? page.data.data : undefined;
});
