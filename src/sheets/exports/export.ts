import type { Permission } from "../../core/permissions.ts";
import type { Session } from "../../store/session.ts";

export interface Export {
  /** The file's name, without `.csv`. */
  readonly name: string;
  readonly columns: readonly string[];
  /** Columns that are left out for a caller who lacks the permission. */
  readonly guarded?: Readonly<Record<string, Permission>>;
  records(session: Session): AsyncGenerator<object>;
}
