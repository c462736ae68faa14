import type { Change } from "./change.ts";
import type { Movement } from "./ledger.ts";
import { Loaded } from "./loaded.ts";

/** A batch's part of a table that its rules add to, and never read. */
export class NewRows<Row extends object> {
  readonly added: Row[] = [];

  save(row: Row): Change {
    return { type: "row", table: this, row };
  }

  put(row: Row): void {
    this.added.push(row);
  }
}

/** A view of a campaign's stock, under the campaign's id. Once loaded, it is shown every movement. */
export class StockView<View extends { follow(movement: Movement): void }> extends Loaded<View> {}

/** Runs of a table's rows, each loaded by a query of its own. */
export class Pages<Query extends object, Row> extends Loaded<readonly Row[]> {
  ask(query: Query): readonly Row[] | undefined {
    return this.want(JSON.stringify(query));
  }

  read(query: Query): readonly Row[] {
    return this.get(JSON.stringify(query));
  }
}
