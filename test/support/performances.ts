import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { secrets } from "./api.ts";

export const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** Seats whose ids are their row and number, such as "A1". */
export function row(name, numbers, section = "Stalls") {
  return numbers.map((number) => ({ id: `${name}${number}`, section, row: name, number }));
}

export const seated = (seats, key = "a") => ({ key, name: `Tier ${key}`, price: 100, seats });
export const standing = (stock, key = "floor") => ({ key, name: "Floor", price: 40, stock });

export const chosen = (...seats) => ({ lines: [{ seats }] });
export const best = (quantity, item = "a") => ({ lines: [{ item, quantity }] });
export const seatsOf = ({ body }) => body.lines.flatMap(({ seats = [] }) => seats);

/** A seat file of tier "a", in sections of 25 rows of 40. */
export function stadiumFile(count) {
  const lines = Array.from({ length: count }, (_, index) => {
    const [section, rowNumber] = [Math.floor(index / 1000), Math.floor(index / 40) % 25];
    return `a,Block ${section + 1},${rowNumber + 1},${(index % 40) + 1}\n`;
  });
  return `item,section,row,number\n${lines.join("")}`;
}

/** What operators, shoppers and doors do with performances. */
export function ticketingSteps(api) {
  /** Seats A1 to A6 in tier "a", and five places on the floor, unless `terms` says otherwise. */
  const termsOf = ({ seats = row("A", upTo(6)), ...terms } = {}) => ({
    kind: "ticketing",
    title: "A night",
    perUserLimit: null,
    items: [seated(seats), standing(5)],
    ...terms,
  });
  const manage = (id, method, path, body) => api.admin(method, `/campaigns/${id}${path}`, body);
  const withKey = (key) => key && { "idempotency-key": key };

  async function hold(id, userId, body) {
    const answer = await api.order(id, userId, body);
    expect(answer.status, JSON.stringify(answer.body)).toBe(201);
    return answer.body;
  }

  return {
    manage,
    hold,
    draftPerformance: (terms) => api.draft(termsOf(terms)),
    performance: (terms) => api.sale(termsOf(terms)),
    refund: (order, body) => api.refund(order, body),
    reread: async ({ no }) => (await api.admin("GET", `/orders/${no}`)).body,

    async purchase(id, userId, body) {
      const answer = await api.confirm(await hold(id, userId, body));
      expect(answer.status, JSON.stringify(answer.body)).toBe(200);
      return answer.body;
    },

    invite: (id, body, key = randomUUID()) =>
      api.send("POST", `/v1/admin/campaigns/${id}/complimentary`, {
        token: secrets.adminKey,
        headers: withKey(key),
        body,
      }),

    scan: (id, code, { key, token = secrets.adminKey } = {}) =>
      api.send("POST", `/v1/admin/campaigns/${id}/check-ins`, {
        token,
        headers: withKey(key),
        body: { code },
      }),

    /** `path` is what to import, with any query. */
    upload: (id, path, file, headers = {}) =>
      api.send("POST", `/v1/admin/campaigns/${id}/import/${path}`, {
        token: secrets.adminKey,
        rawBody: file,
        headers: { "content-type": "application/octet-stream", ...headers },
      }),

    /** The ids of the seats that the map shows as taken, in the layout's order. */
    async takenSeats(id) {
      const { seats } = (await manage(id, "GET", "/seats")).body;
      const bits = Buffer.from(
        (await manage(id, "GET", "/seats/availability")).body.taken,
        "base64",
      );
      return seats.filter((_, index) => bits[index >> 3] & (1 << (index % 8))).map(({ id }) => id);
    },
  };
}
