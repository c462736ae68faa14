import type { Answer, Problem, Result } from "rushgate/client";
import { session, watched } from "../api/client.ts";
import type { ImportName } from "./import-names.ts";

export type Imported = Answer<"importItems">;

export interface Progress {
  readonly stage: "reading" | "checking" | "saving";
  readonly rows: number;
  readonly of: number | null;
}

interface Upload {
  readonly campaignId: string;
  readonly what: ImportName;
  readonly bytes: ArrayBuffer;
  readonly query: { dryRun: string; encoding: string; sheet: string };
  readonly onProgress: (progress: Progress) => void;
}

interface Line {
  readonly progress?: Progress;
  readonly result?: Imported;
  readonly problem?: Problem;
}

/** Not through the SDK, which gives an answer only once it is whole. */
export const sendFile = watched(async (upload: Upload): Promise<Result<Imported>> => {
  const { campaignId, what, bytes, query, onProgress } = upload;
  const given = new URLSearchParams(Object.entries(query).filter(([, value]) => value !== ""));
  try {
    const response = await fetch(`/v1/admin/campaigns/${campaignId}/import/${what}?${given}`, {
      method: "POST",
      headers: {
        accept: "application/x-ndjson",
        "content-type": "application/octet-stream",
        "rushgate-csrf": session.value?.csrfToken ?? "",
      },
      body: bytes,
    });
    if (response.status === 413) return failure("too_large");
    if (!response.ok) {
      const problem: Problem = await response.json();
      return problem.code ? { ok: false, problem } : failure("unreachable");
    }
    for await (const { progress, result, problem } of linesOf(response)) {
      if (result) return { ok: true, data: result };
      if (problem) return { ok: false, problem };
      if (progress) onProgress(progress);
    }
    return failure("unreachable");
  } catch {
    return failure("unreachable");
  }
});

function failure(code: Problem["code"]): Result<never> {
  return { ok: false, problem: { code, status: 0, detail: "" } };
}

async function* linesOf({ body }: Response): AsyncGenerator<Line> {
  const [reader, decoder] = [body?.getReader(), new TextDecoder()];
  let unfinished = "";
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}
