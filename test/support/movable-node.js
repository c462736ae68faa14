// The program of a node that a test can kill, and whose database clock it can put forward. The
// first message starts it, each one sets the clock, and each is answered with the node's address.
import { on } from "node:events";
import { chooseDialect } from "../../dist/bundle/choose-dialect.js";
import { parseSettings } from "../../dist/bundle/settings.js";
import { startNode } from "../../dist/bundle/start-node.js";

let node = null;
let aheadMs = 0;

function start(given) {
  const settings = parseSettings(given);
  const dialect = chooseDialect(settings);
  const now = async (connection) => (await dialect.now(connection)) + aheadMs;
  return startNode(settings, { ...dialect, now });
}

process.on("disconnect", () => process.exit());
for await (const [message] of on(process, "message")) {
  aheadMs = message.aheadMs;
  node ??= await start(message.given);
  await node.engine.clock.synchronise();
  process.send(node.url);
}
