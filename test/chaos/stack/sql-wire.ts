import { until } from "../waiting.ts";

// Statements travel as plain text in both PostgreSQL's protocol and MariaDB's.
const beginsWrite = /begin isolation level read committed|start transaction$/;
const shortStatementBytes = 16;

/**
 * Shows taps each step of the write transactions that pass the database proxies. A step is
 * `{node, side, statement, transaction, isCommit, cut}`. The wire waits for a tap, and carries
 * the bytes that it gives, if any, in place of the real ones.
 */
export class SqlWire {
  #taps = new Set();

  follow = (node) => (cut) => {
    let [statement, transaction, isAnswered] = ["", undefined, true];
    return async (side, chunk) => {
      if (side === "request") {
        const text = chunk.toString("latin1");
        statement = isAnswered ? text : statement + text;
        if (beginsWrite.test(text)) transaction = "";
        if (transaction !== undefined) transaction += text;
      } else if (isAnswered) return undefined;
      isAnswered = side === "reply";
      if (transaction === undefined) return undefined;

      const is = (word) => statement.length <= shortStatementBytes && statement.includes(word);
      const step = { node, side, statement, transaction, isCommit: is("commit"), cut };
      if (isAnswered && (step.isCommit || is("rollback"))) transaction = undefined;
      let replacement = null;
      for (const tap of this.#taps) replacement = (await tap(step)) ?? replacement;
      return replacement;
    };
  };

  /** Gives the function that ends it. */
  tap(tap) {
    this.#taps.add(tap);
    return () => this.#taps.delete(tap);
  }

  /** Runs `act` on the next step that matches, while that connection waits. Gives the step. */
  async atNext(what, matches, act) {
    let acting = null;
    const untap = this.tap(async (step) => {
      if (!matches(step)) return;
      untap();
      acting = (async () => act(step))().then(() => step);
      await acting.catch(() => {});
    });
    return until(what, () => acting, { everyMs: 10 }).finally(untap);
  }
}
