import { randomUUID } from "node:crypto";
import { expect, vi } from "vitest";
import { taskCommands } from "../../src/kinds/tasks/rules/commands.ts";
import { listDueItems } from "../../src/store/items.ts";
import { listDueOrders } from "../../src/store/orders.ts";
import { signToken } from "./api.ts";

/** A task to post, with one place and a reward of 100 unless `terms` says otherwise. */
export function task(key, terms = {}) {
  return { key, name: `Task ${key}`, price: 100, ...terms };
}

/** A worker is a user id, or a token's claims. The token outlasts any time that a test skips. */
export function workerToken(worker) {
  const claims = typeof worker === "string" ? { sub: worker } : worker;
  return signToken({ ...claims, exp: Math.floor(Date.now() / 1000) + 365 * 86_400 });
}

/** The body of an answer that must be a success. */
export async function done(answering) {
  const { status, body } = await answering;
  expect([200, 201], JSON.stringify(body)).toContain(status);
  return body;
}

/** One board, as its workers and its dispatcher reach it. */
class Board {
  constructor(api, id) {
    this.api = api;
    this.id = id;
  }

  admin(method, path, body) {
    return this.api.admin(method, `/campaigns/${this.id}${path}`, body);
  }

  /** With no token. */
  read(path = "") {
    return this.api.send("GET", `/v1/campaigns/${this.id}${path}`);
  }

  post(...items) {
    return this.admin("POST", "/items", { items });
  }

  edit(key, changes) {
    return this.admin("PATCH", `/items/${key}`, changes);
  }

  grab(worker, item = "a", options = {}) {
    return this.#keyed(worker, "/orders", { lines: [{ item, quantity: 1 }] }, options);
  }

  bid(worker, amount, item = "a", options = {}) {
    return this.#keyed(worker, `/items/${item}/bids`, { amount }, options);
  }

  assign(userId, item = "a") {
    return this.admin("POST", `/items/${item}/assign`, { userId });
  }

  withdraw(item = "a", body = {}) {
    return this.admin("POST", `/items/${item}/withdraw`, body);
  }

  /** What an order's own worker does: `accept`, `submit` or `cancel`. */
  work({ userId, no }, action, body) {
    return this.api.send("POST", `/v1/orders/${no}/${action}`, {
      token: workerToken(userId),
      body,
    });
  }

  /** What the dispatcher does to an order, such as `approve` or `release`. */
  dispatch({ no }, action, body) {
    return this.api.admin("POST", `/orders/${no}/${action}`, body);
  }

  /** Grabs a task, and takes the order as far as that status. */
  async reach(status, worker, item = "a") {
    let order = await done(this.grab(worker, item));
    if (order.status !== status) order = await done(this.work(order, "accept"));
    if (order.status !== status) order = await done(this.work(order, "submit"));
    if (order.status !== status) order = await done(this.dispatch(order, "approve"));
    return order;
  }

  latest({ no }) {
    return done(this.api.admin("GET", `/orders/${no}`));
  }

  task(key = "a") {
    return done(this.admin("GET", `/items/${key}`));
  }

  history(key = "a") {
    return this.api.all(`/campaigns/${this.id}/items/${key}/history`);
  }

  /** A task's history in brief, such as `["ann expired 80", "bob held 90"]`. */
  async holders(key = "a") {
    const orders = await this.history(key);
    return orders.map(({ userId, status, amount }) => `${userId} ${status} ${amount}`);
  }

  orders() {
    return this.api.all(`/campaigns/${this.id}/orders`);
  }

  /** The keys in the hall, past the public cache. */
  async open() {
    const { data } = await done(this.admin("GET", "/items?only=open&limit=1000"));
    return data.map(({ key }) => key);
  }

  expectCleanAudit() {
    return this.api.expectCleanAudit(this.id);
  }

  /** Resends after a 202, as a client must. */
  async #keyed(worker, path, body, { key = randomUUID(), headers }) {
    const token = workerToken(worker);
    const request = { token, body, headers: { "idempotency-key": key, ...headers } };
    for (let attempt = 1; ; attempt++) {
      const answer = await this.api.send("POST", `/v1/campaigns/${this.id}${path}`, request);
      if (answer.status !== 202 || attempt === 20) return answer;
    }
  }
}

/** A board of one task, "a", with a minute to accept, unless `terms` says otherwise. */
export async function aDraftBoard(api, terms = {}) {
  const defaults = { kind: "tasks", title: "A board", holdSeconds: 60, items: [task("a")] };
  return new Board(api, await api.draft({ ...defaults, ...terms }));
}

export async function aBoard(api, terms = {}) {
  const board = await aDraftBoard(api, terms);
  await done(board.admin("POST", "/publish"));
  return board;
}

/** Terms for a board whose bidding lasts 100 seconds. */
export function bidding(rules = {}) {
  return { rules: { mode: "bidding", biddingSeconds: 100, ...rules } };
}

/** Puts a stack's clock forward, and waits until all that fell due has been dealt with. */
export async function elapse(stack, seconds) {
  await stack.advance({ seconds });
  // The database may round its clock up.
  const now = () => Date.parse(stack.inSeconds(0.01));
  const query = { except: [], limit: 1 };
  const isIdle = async (session) =>
    (await listDueOrders(session, now(), query)).length === 0 &&
    (await listDueItems(session, now(), query)).length === 0;
  await vi.waitUntil(() => stack.nodes[0].engine.store.read(isIdle), {
    timeout: 30_000,
    interval: 20,
  });
}

/** Runs commands, each `[type, input]`, in one batch. Gives "ok" or the refusal's code for each. */
export async function inOneBatch({ nodes: [{ engine }] }, { id }, ...commands) {
  const outcomes = await Promise.all(
    commands.map(([type, input]) => engine.settle(id, taskCommands[type], input)),
  );
  return outcomes.map((outcome) =>
    typeof outcome === "string" ? outcome : (outcome.refusal?.code ?? "ok"),
  );
}
