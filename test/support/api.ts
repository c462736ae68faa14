import { createHmac, randomUUID } from "node:crypto";
import { Agent, request } from "undici";
import { expect } from "vitest";

export const secrets = {
  jwtSecret: "a-jwt-secret-that-only-these-tests-use",
  secret: "an-installation-secret-for-these-tests",
  adminKey: "an-admin-key-that-only-these-tests-use",
};

export const noRateLimits = { userPerSecond: 10_000_000, ipPerSecond: 10_000_000 };

const agent = new Agent({ connections: 256 });

/** Signs a token as a host application would, with none of the product's code. */
export function signToken(
  claims,
  secret = secrets.jwtSecret,
  header = { alg: "HS256", typ: "JWT" },
) {
  const encode = (part) => Buffer.from(JSON.stringify(part)).toString("base64url");
  const signed = `${encode(header)}.${encode(claims)}`;
  return `${signed}.${createHmac("sha256", secret).update(signed).digest("base64url")}`;
}

export function tokenFor(userId, claims) {
  return signToken({ sub: userId, exp: Math.floor(Date.now() / 1000) + 3600, ...claims });
}

/** A client of the HTTP API. Given several nodes, it sends each request to the next one. */
export class Api {
  #turn = 0;

  constructor(urls) {
    this.urls = [urls].flat();
  }

  /** `body` is sent as JSON, and `rawBody` as it is. */
  async send(method, path, { token, body, rawBody, headers } = {}) {
    const payload = rawBody ?? (body === undefined ? undefined : JSON.stringify(body));
    const response = await request(this.urls[this.#turn++ % this.urls.length] + path, {
      method,
      dispatcher: agent,
      body: payload,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(payload !== undefined && { "content-type": "application/json" }),
        ...headers,
      },
    });
    const bytes = Buffer.from(await response.body.arrayBuffer());
    if (/^image\//.test(response.headers["content-type"])) {
      return { status: response.statusCode, headers: response.headers, body: bytes };
    }
    const text = bytes.toString();
    const isJson = text !== "" && /json/.test(response.headers["content-type"]);
    return {
      status: response.statusCode,
      headers: response.headers,
      body: isJson ? JSON.parse(text) : text,
    };
  }

  admin(method, path, body) {
    return this.send(method, `/v1/admin${path}`, { token: secrets.adminKey, body });
  }

  shopper(userId, method, path, body) {
    return this.send(method, path, { token: tokenFor(userId), body });
  }

  /** A draft of one item, "a", at a price of 100, unless `terms` says otherwise. */
  async draft({ stock = 10, ...terms } = {}) {
    const created = await this.admin("POST", "/campaigns", {
      kind: "sale",
      title: "A sale",
      currency: "CNY",
      timeZone: "Asia/Shanghai",
      rateLimits: noRateLimits,
      items: [{ key: "a", name: "Item A", price: 100, stock }],
      ...terms,
    });
    expect(created.status, JSON.stringify(created.body)).toBe(201);
    return created.body.id;
  }

  async sale(terms) {
    const id = await this.draft(terms);
    expect((await this.admin("POST", `/campaigns/${id}/publish`)).status).toBe(200);
    return id;
  }

  /** Sends one request for one unit of "a" under a new key, unless told otherwise. */
  orderOnce(id, userId, { key = randomUUID(), headers, ...body } = {}) {
    return this.send("POST", `/v1/campaigns/${id}/orders`, {
      token: tokenFor(userId),
      headers: { "idempotency-key": key, ...headers },
      body: { lines: [{ item: "a", quantity: 1 }], ...body },
    });
  }

  /** As `orderOnce`, but resends after a 202, as a client must. */
  async order(id, userId, options = {}) {
    const same = { key: randomUUID(), ...options };
    for (let attempt = 1; ; attempt++) {
      const answer = await this.orderOnce(id, userId, same);
      if (answer.status !== 202 || attempt === 20) return answer;
    }
  }

  confirm(order, reference = randomUUID(), amount = order.amount) {
    return this.admin("POST", `/orders/${order.no}/confirm`, { reference, amount });
  }

  /** A part gets a new reference, unless it has one. */
  refund(order, body = {}) {
    const reference = body.lines || body.tickets ? randomUUID() : undefined;
    return this.admin("POST", `/orders/${order.no}/refund`, { reference, ...body });
  }

  /** An item's exact counters. */
  async stock(id, key = "a") {
    const { items } = (await this.admin("GET", `/campaigns/${id}`)).body;
    const { total, available, held, sold } = items.find((item) => item.key === key);
    return { total, available, held, sold };
  }

  /** Every entry of an operator's list. */
  async all(path) {
    const entries = [];
    let cursor = "";
    do {
      const { body } = await this.admin(
        "GET",
        `${path}?limit=1000${cursor && `&cursor=${cursor}`}`,
      );
      entries.push(...body.data);
      cursor = body.nextCursor;
    } while (cursor);
    return entries;
  }

  async expectCleanAudit(id) {
    expect((await this.admin("GET", `/campaigns/${id}/audit`)).body).toEqual({
      ok: true,
      problems: [],
    });
  }
}

/** An answer in brief, such as "201" or "410 sold_out". */
export function verdict({ status, body }) {
  return body?.code ? `${status} ${body.code}` : `${status}`;
}

/** How many answers there were of each verdict. */
export function tally(answers) {
  const counts = {};
  for (const answer of answers) counts[verdict(answer)] = (counts[verdict(answer)] ?? 0) + 1;
  return counts;
}

/** Runs `count` calls at once. */
export function crowd(count, call) {
  return Promise.all(Array.from({ length: count }, (_, index) => call(index)));
}
