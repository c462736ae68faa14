import pLimit from "p-limit";
import { isRefusal, refuseRows } from "../../core/refusal.ts";
import { isSuccess, type Outcome } from "../../engine/outcome.ts";
import { readSheet } from "../read-sheet.ts";
import type { ReadOptions, Row } from "../sheet.ts";
import type { ImportContext, Importer } from "./importer.ts";

export const previewRows = 100;

/** Each thread has its own, so the routes of importers that take turns are pinned to one. */
const inTurn = pLimit(1);

export interface Progress {
  readonly stage: "reading" | "checking" | "saving";
  readonly rows: number;
  /** Not known while reading. */
  readonly of: number | null;
}

export interface Imported {
  /** In a dry run, how many rows would be. */
  readonly imported: number;
  readonly dryRun: boolean;
  readonly ignoredHeaders: readonly string[];
  readonly rows?: readonly Row[];
  readonly unknownPeople?: readonly number[] | undefined;
  readonly encoding?: string | undefined;
}

interface Options extends Pick<ReadOptions, "encoding" | "sheet"> {
  readonly dryRun: boolean;
  readonly onProgress: (progress: Progress) => void;
}

/** Reads a file, finds every bad row, and only if there is none brings it in. */
export async function runImport(
  importer: Importer,
  bytes: Buffer,
  given: Omit<ImportContext, "onSaved">,
  { dryRun, onProgress, ...reading }: Options,
): Promise<Outcome<Imported>> {
  const { currency, timeZone } = given.campaign;
  const options: ReadOptions = {
    ...reading,
    currency,
    timeZone,
    maxRows: importer.maxRows,
    onProgress: (rows) => onProgress({ stage: "reading", rows, of: null }),
  };
  const sheet =
    importer.readOther?.(bytes, options) ?? (await readSheet(bytes, importer.columns, options));
  if (isRefusal(sheet)) return { refusal: sheet };

  const { rows, ignoredHeaders, encoding } = sheet;
  const context: ImportContext = {
    ...given,
    operatorAction: {
      ...given.operatorAction,
      details: { ...given.operatorAction.details, rows: rows.length },
    },
    onSaved: (saved, of) => onProgress({ stage: "saving", rows: saved, of }),
  };
  onProgress({ stage: "checking", rows: 0, of: rows.length });
  const errors = sheet.errors.concat(rows.length > 0 ? await importer.check(rows, context) : []);
  if (errors.length > 0) return { refusal: refuseRows(errors) };

  const unknownPeople = await importer.findUnknownPeople?.(rows, context);
  const result = { imported: rows.length, dryRun, ignoredHeaders, unknownPeople };
  if (dryRun) return { result: { ...result, encoding, rows: rows.slice(0, previewRows) } };
  const apply = (): Promise<Outcome> => importer.apply(rows, context);
  const outcome = await (importer.takesTurns ? inTurn(apply) : apply());
  return isSuccess(outcome) ? { result } : (outcome as Outcome<Imported>);
}
