// The most that this HTTP framework can do here: the same request, and a constant answer.
import Fastify from "fastify";
import { tuneHeap } from "../../src/runtime/heap.ts";

tuneHeap();
const app = Fastify();
app.post("/v1/campaigns/:id/orders", (_request, reply) => {
  reply.code(201).send({ ok: true });
});
console.log(`listening on ${await app.listen({ host: "127.0.0.1", port: 0 })}`);
