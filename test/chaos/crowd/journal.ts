import { setTimeout as sleep } from "node:timers/promises";
import { Agent } from "undici";
import { RushgateClient } from "../../../src/client/index.ts";
import { patienceMs } from "../waiting.ts";
import { tokenFor } from "./token.ts";

const undecided = ["pending", "unreachable", "busy", "rate_limited", "internal_error"];

/** Makes calls through the SDK, and writes down what each caller meant and was told. */
export class Journal {
  /** The checker's `operations`: see checker/check.ts. */
  operations = [];
  #agent = new Agent();
  isClosed = false;
  #turn = 0;

  constructor(stack) {
    this.stack = stack;
  }

  /** As a load balancer that checks nobody's health would. */
  nextOrigin(node = this.stack.apis[this.#turn++ % this.stack.apis.length]) {
    return `http://127.0.0.1:${node.httpProxy.port}`;
  }

  /**
   * Makes `call(client)` until it is decided, as a person who taps again does. Without a `userId`
   * it is an operator's. With a `node`, no other is asked.
   */
  async record({ node, ...intent }, call) {
    const operation = { ...intent, keys: [], tries: [], sentAt: Date.now() };
    this.operations.push(operation);
    const { jwtSecret, adminKey } = this.stack.settings;
    const client = new RushgateClient({
      baseUrl: "",
      token: operation.userId ? tokenFor(jwtSecret, operation.userId) : adminKey,
      openSocket: null,
      transport: (request) => this.#carry(operation, request, node),
    });
    while (!this.#hasGivenUp(operation)) {
      const { ok, data, problem } = await call(client);
      if (ok || !undecided.includes(problem.code)) {
        Object.assign(operation, ok ? { answer: data } : { refusal: problem }, {
          answeredAt: Date.now(),
        });
        break;
      }
      await sleep(250);
    }
    client.close();
    return operation;
  }

  async close() {
    this.isClosed = true;
    await this.#agent.destroy();
  }

  #hasGivenUp({ sentAt }) {
    return this.isClosed || Date.now() > sentAt + patienceMs * 2;
  }

  async #carry(operation, { url, method, headers, body, timeoutMs }, node) {
    if (this.#hasGivenUp(operation)) throw new Error("The caller has given up.");
    const key = headers["idempotency-key"];
    if (key && !operation.keys.includes(key)) operation.keys.push(key);
    const origin = this.nextOrigin(node);
    const { name } = this.stack.apis.find(({ httpProxy }) => origin.endsWith(`:${httpProxy.port}`));
    const attempt = { node: name, at: Date.now(), status: 0 };
    operation.tries.push(attempt);
    const response = await this.#agent.request({
      origin,
      path: url,
      method,
      headers,
      body: body instanceof ArrayBuffer ? Buffer.from(body) : body,
      headersTimeout: timeoutMs,
      bodyTimeout: timeoutMs,
    });
    const text = await response.body.text();
    attempt.status = response.statusCode;
    return { status: response.statusCode, headers: response.headers, body: text };
  }
}
