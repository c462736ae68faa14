import { expect } from "vitest";
import { secrets, tokenFor } from "./api.ts";

export const news = { subject: "Doors open early", text: "Doors open at six." };

/** What operators and holders do about messages. */
export function messageSteps(api, { mailServer }) {
  const list = (id) => api.all(`/campaigns/${id}/messages`);
  return {
    list,
    write: (id, body = news, { path = "", key } = {}) =>
      api.send("POST", `/v1/admin/campaigns/${id}/messages${path}`, {
        token: secrets.adminKey,
        headers: key && { "idempotency-key": key },
        body,
      }),

    /** With a token that has the person's own address, unless `claims` are given. */
    async hold(id, name, claims = { email: `${name}@example.com`, locale: "en" }) {
      const headers = { authorization: `Bearer ${tokenFor(name, claims)}` };
      const { status, body } = await api.order(id, name, { headers });
      expect(status, JSON.stringify(body)).toBe(201);
      return body;
    },

    /** Waits for the newest message to finish, and gives it. */
    async finished(id) {
      await expect.poll(async () => (await list(id))[0]?.status).toBe("done");
      return (await list(id))[0];
    },

    /** The name before the @ of each mail that has these words. */
    readersOf: (words) =>
      mailServer.mails
        .filter(({ text }) => text.includes(words))
        .map(({ to }) => to[0].split("@")[0])
        .sort(),
  };
}
