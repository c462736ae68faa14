import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";

/**
 * Wraps a dialect so that each statement goes through `intercept(statement, send)`. A statement is
 * `{purpose, sql, parameters, connection}`; a bulk insert's parameters are its rows.
 */
export function intercepted(dialect, intercept) {
  return {
    ...dialect,
    async connect(purpose) {
      const connection = await dialect.connect(purpose);
      const pass = async (sql, parameters, send) =>
        intercept({ purpose, sql, parameters, connection }, send);
      return {
        ...connection,
        query: (sql, parameters = [], options) =>
          pass(sql, parameters, () => connection.query(sql, parameters, options)),
        insert: (table, rows) =>
          pass(`insert into ${table}`, rows, () => connection.insert(table, rows)),
      };
    },
  };
}

/** Lets a test watch and disturb the SQL of running nodes. Whatever it sets up ends with it. */
export class SqlTap {
  #interceptors = [];

  wrap = (dialect) =>
    intercepted(dialect, (statement, send) =>
      this.#interceptors.reduce((next, intercept) => () => intercept(statement, next), send)(),
    );

  /** Returns a function that ends the interception early. */
  intercept(interceptor) {
    this.#interceptors = [...this.#interceptors, interceptor];
    const end = () => {
      this.#interceptors = this.#interceptors.filter((other) => other !== interceptor);
    };
    onTestFinished(end);
    return end;
  }

  /** A list that grows by each statement as it is sent. */
  record() {
    const statements = [];
    this.intercept((statement, send) => {
      statements.push(statement);
      return send();
    });
    return statements;
  }

  /** Keeps matching statements back until `release`. `reached` resolves at the first of them. */
  hold(matches) {
    const [reached, released] = [latch(), latch()];
    this.intercept(async (statement, send) => {
      if (matches(statement)) {
        reached.open();
        await released.opened;
      }
      return send();
    });
    onTestFinished(released.open);
    return { reached: reached.opened, release: released.open };
  }
}

export function latch() {
  let open = null;
  const opened = new Promise((resolve) => {
    open = () => resolve();
  });
  return { open, opened };
}

export function beginsWrite({ purpose, sql }) {
  return purpose === "write" && /^(begin|start transaction)/.test(sql);
}

export function mentions({ parameters }, text) {
  return JSON.stringify(parameters).includes(text);
}

/** An error that every dialect takes for a lost connection or a failing disk. */
export function outage() {
  return Object.assign(new Error("the test cut the connection"), { code: "SQLITE_IOERR" });
}

/**
 * A migration waits for SQLite's lock by blocking the thread, and with it a holder in the same process.
 * This waits for the same lock without blocking.
 */
export function waitingWithoutBlocking(dialect) {
  if (dialect.name !== "sqlite") return dialect;
  return intercepted(dialect, async ({ sql, connection }, send) => {
    if (sql !== "begin immediate") return send();
    await connection.query("pragma busy_timeout = 0");
    for (;;) {
      try {
        return await send();
      } catch (error) {
        if (error.code !== "SQLITE_BUSY") throw error;
        await sleep(1);
      }
    }
  });
}
