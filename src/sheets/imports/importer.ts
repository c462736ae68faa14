import type { PeopleContext } from "../../access/identity/people.ts";
import type { Campaign } from "../../core/campaign.ts";
import type { Permission } from "../../core/permissions.ts";
import type { FieldError, Refusal } from "../../core/refusal.ts";
import { isSuccess, type Outcome, refusalOf } from "../../engine/outcome.ts";
import type { OperatorAction } from "../../store/operator-log.ts";
import { StoreError } from "../../store/store-error.ts";
import type { Vault } from "../../store/vault.ts";
import type { Columns, ReadOptions, Row, Sheet } from "../sheet.ts";

export interface ImportContext {
  readonly services: PeopleContext & { readonly vault: Vault };
  readonly campaign: Campaign;
  readonly operatorAction: OperatorAction;
  readonly onSaved: (rows: number, of: number) => void;
}

/** One thing that a spreadsheet can bring in. */
export interface Importer<Layout extends Columns = Columns> {
  readonly needs: Permission;
  readonly maxRows: number;
  readonly columns: Layout;
  /** On each node, one file is applied at a time. */
  readonly takesTurns?: true;
  /** Reads a format of its own. Undefined leaves the file to be read as a spreadsheet. */
  readOther?(bytes: Buffer, options: ReadOptions): Sheet<Layout> | Refusal | undefined;
  /** Changes nothing, and answers what is wrong with each row. */
  check(rows: readonly Row<Layout>[], context: ImportContext): Promise<FieldError[]>;
  /** The lines of the rows that name nobody who is known. They can still be imported. */
  findUnknownPeople?(rows: readonly Row<Layout>[], context: ImportContext): Promise<number[]>;
  /** One command makes all of the rows count, or none. */
  apply(rows: readonly Row<Layout>[], context: ImportContext): Promise<Outcome>;
}

export function importer<const Layout extends Columns>(definition: Importer<Layout>): Importer {
  return definition as unknown as Importer;
}

/** Turns a rule's errors about `list[3].field` into errors about the fourth row. */
export function rowErrorsOf(
  outcome: Outcome,
  rows: readonly Row<Record<never, never>>[],
): FieldError[] {
  const refusal = refusalOf(outcome);
  const errors = refusal?.errors;
  if (refusal?.code === "wrong_state")
    return [
      { row: rows[0]?.line, field: "file", message: `cannot be imported. ${refusal.detail}` },
    ];
  // Anything else that went wrong means that the rows were not checked.
  if (!errors && !isSuccess(outcome))
    throw new StoreError("unavailable", "the rows could not be checked");
  return (errors ?? []).map(({ field, message }) => {
    const [, index = "0", name = field] = /^\w+\[(\d+)\]\.(.+)$/.exec(field) ?? [];
    return { row: rows[Number(index)]?.line, field: name, message };
  });
}
