import { Client, type Dispatcher } from "undici";

export interface Request {
  readonly method: "GET" | "POST";
  readonly path: string;
  readonly headers?: Record<string, string>;
  readonly body?: string;
  /** The body of a success is then not even kept. */
  readonly ignoresBody?: boolean;
}

export interface Response {
  /** 0 if the connection failed or timed out. */
  readonly status: number;
  readonly text: string;
  readonly retryAfterMs: number;
  /** How long the request waited here for a free connection. */
  readonly queuedMs: number;
}

/** As in the SDK. */
const timeoutMs = 10_000;

/**
 * Keep-alive connections that each carry one request at a time. Requests wait in order of arrival.
 * After a failed connect, undici's `Pool` opens more than its limit and never closes the extra ones.
 */
export class Connections {
  readonly #prefix: string;
  readonly #all: Client[];
  readonly #idle: Client[];
  /** Two stacks make a queue whose front costs nothing to take, however long it is. */
  #front: ((client: Client) => void)[] = [];
  #back: ((client: Client) => void)[] = [];

  constructor(baseUrl: string, count: number) {
    const { origin, pathname } = new URL(baseUrl);
    const options = {
      headersTimeout: timeoutMs,
      bodyTimeout: timeoutMs,
      connectTimeout: timeoutMs,
    };
    this.#prefix = pathname.replace(/\/$/, "");
    this.#all = Array.from({ length: count }, () => new Client(origin, options));
    this.#idle = [...this.#all];
  }

  /** Never rejects. */
  send(request: Request): Promise<Response> {
    return new Promise((resolve) => {
      const client = this.#idle.pop();
      if (client) return this.#exchange(client, request, 0, resolve);
      const since = performance.now();
      this.#back.push((freed) =>
        this.#exchange(freed, request, performance.now() - since, resolve),
      );
    });
  }

  /** Requests that are still waiting are never answered. */
  async close(): Promise<void> {
    [this.#front, this.#back] = [[], []];
    this.#idle.length = 0;
    await Promise.all(this.#all.map((client) => client.destroy()));
  }

  #exchange(
    client: Client,
    { method, path, headers, body, ignoresBody }: Request,
    queuedMs: number,
    resolve: (response: Response) => void,
  ): void {
    const chunks: Buffer[] = [];
    let [status, retryAfterMs] = [0, 0];
    const end = (): void => {
      this.#release(client);
      const text = chunks.length === 0 ? "" : Buffer.concat(chunks).toString();
      resolve({ status, text, retryAfterMs, queuedMs });
    };
    // The lowest level of undici makes no stream for a response, which halves its cost.
    const handler: Dispatcher.DispatchHandlers = {
      onConnect(): void {},
      onHeaders(code, rawHeaders): boolean {
        status = code;
        if (code === 202 || code === 429 || code === 503) retryAfterMs = retryAfterIn(rawHeaders);
        return true;
      },
      onData(chunk): boolean {
        if (!ignoresBody || status >= 300) chunks.push(chunk);
        return true;
      },
      onComplete: end,
      onError(): void {
        status = 0;
        // A failure can be told at once, and a long queue of them must not deepen the stack.
        setImmediate(end);
      },
    };
    client.dispatch({ method, path: this.#prefix + path, headers, body }, handler);
  }

  #release(client: Client): void {
    if (client.destroyed) return;
    if (this.#front.length === 0) [this.#front, this.#back] = [this.#back.reverse(), this.#front];
    const next = this.#front.pop();
    if (next) next(client);
    else this.#idle.push(client);
  }
}

function retryAfterIn(rawHeaders: readonly Buffer[]): number {
  const index = rawHeaders.findIndex(
    (name, at) => at % 2 === 0 && name.toString().toLowerCase() === "retry-after",
  );
  return index < 0 ? 0 : Number(rawHeaders[index + 1]?.toString()) * 1000 || 0;
}
