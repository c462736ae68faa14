// Forwards to the loopback port in its argument, and holds what clients send for 1 ms. Each piece
// waits from its own arrival, so statements that are sent together share one delay.
import { type AddressInfo, connect, createServer } from "node:net";

const delayMs = 1;
const held: { readonly dueAt: number; release(): void }[] = [];
const neverSet = new Int32Array(new SharedArrayBuffer(4));

function hold(release: () => void): void {
  if (held.push({ dueAt: performance.now() + delayMs, release }) === 1) setImmediate(releaseDue);
}

/** Timers count whole milliseconds, so this sleeps in short steps, and reads the sockets between them. */
function releaseDue(): void {
  Atomics.wait(neverSet, 0, 0, 0.1);
  while (held[0] && held[0].dueAt <= performance.now()) held.shift()?.release();
  if (held.length > 0) setImmediate(releaseDue);
}

const server = createServer({ noDelay: true }, (client) => {
  const upstream = connect({ host: "127.0.0.1", port: Number(process.argv[2]), noDelay: true });
  client.on("data", (data) => hold(() => upstream.write(data)));
  client.on("close", () => hold(() => upstream.destroy()));
  client.on("error", () => client.destroy());
  upstream.on("error", () => client.destroy()).pipe(client);
}).listen(0, "127.0.0.1", () => {
  console.log(`listening on 127.0.0.1:${(server.address() as AddressInfo).port}`);
});
