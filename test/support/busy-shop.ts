import { expect, onTestFinished } from "vitest";
import { crowd, tokenFor } from "./api.ts";
import { signInAsNew } from "./operators.ts";
import { ticketingSteps } from "./performances.ts";
import { pictureFiles, upload } from "./pictures.ts";
import { addReceiver, isSignedWith } from "./webhooks.ts";

const title = "春茶 🍵 'a' \\ \"b\"";
const document = "110101199003071231";
const everyByte = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
const pictureBytes = Buffer.concat([pictureFiles["image/png"], everyByte]);

/** A shop with one of everything that a backup must keep. Its node must allow loopback webhooks. */
export async function aBusyShop(api) {
  const picture = (await upload(api, pictureBytes)).body.id;
  const id = await api.sale({ title, stock: 1_000_000, holdSeconds: 3600 });
  const { performance, purchase } = ticketingSteps(api);
  const night = await performance({ rules: { namedTickets: true } });
  const holders = [{ name: "Ann Lee", document }];
  const ticket = await purchase(night, "ann", { holders });
  const receiver = await addReceiver(api, { events: ["order.refunded"] });
  onTestFinished(receiver.stop);
  const owner = await signInAsNew(api, "olga", "owner");
  const token = tokenFor("ann");
  const confirmed = [];

  return {
    /** Buys and pays without a pause until `backUp` ends. Gives the orders from before it began. */
    async sellDuring(backUp) {
      let isSelling = true;
      const buyers = crowd(4, async (buyer) => {
        for (let turn = 0; isSelling; turn++) {
          const person = `buyer-${buyer}-${turn}`;
          const held = await api.order(id, person, { key: "k" });
          expect(held.status).toBe(201);
          const paid = await api.confirm(held.body);
          expect(paid.status).toBe(200);
          confirmed.push(paid.body);
        }
      });
      const backingUp = async () => {
        await expect.poll(() => confirmed.length).toBeGreaterThan(40);
        const before = [...confirmed];
        await backUp();
        return before;
      };
      const [before] = await Promise.all([backingUp().finally(() => (isSelling = false)), buyers]);
      return before;
    },

    /** Turns the shop's client to the restored node, and uses all that was kept. */
    async expectWholeAt(node, before) {
      api.urls = [node.url];
      const orders = new Map((await api.all(`/campaigns/${id}/orders`)).map((o) => [o.no, o]));
      expect(before.map(({ no }) => orders.get(no))).toEqual(before);
      for (const campaign of [id, night]) await api.expectCleanAudit(campaign);
      expect((await api.order(id, before[0].userId, { key: "k" })).body.no).toBe(before[0].no);
      expect((await api.order(id, "a-new-buyer")).status).toBe(201);
      expect((await api.send("GET", `/v1/campaigns/${id}`)).body.title).toBe(title);
      expect((await api.send("GET", `/v1/orders/${ticket.no}`, { token })).status).toBe(200);
      expect((await api.send("GET", `/v1/pictures/${picture}`)).body).toEqual(pictureBytes);

      const exported = await owner.send(
        "GET",
        `/v1/admin/campaigns/${night}/attendees-with-documents.csv`,
      );
      expect(exported.body.replaceAll(" ", "")).toContain(document);
      expect((await api.order(night, "bob", { holders })).body.code).toBe("limit_reached");
      await receiver.sendTest();
      await receiver.drained();
      expect(isSignedWith(receiver.secret, receiver.requests[0])).toBe(true);
    },
  };
}
