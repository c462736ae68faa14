import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { expect } from "@playwright/test";
import { Command } from "commander";
import { createTokenMinter } from "../../../dist/access/identity/shopper-tokens.js";
import { ownerLink as linkForOwner } from "../../../dist/cli/owner-link.js";
import { withSettings } from "../../../dist/ops/setting-options.js";
import { readStoredSecrets } from "../../../dist/runtime/config/secrets.js";
import { flagOf, parseSettings, settingNames } from "../../../dist/runtime/config/settings.js";
import { startNode } from "../../../dist/start-node.js";
import { chooseDialect } from "../../../dist/store/dialects/choose-dialect.js";
import { makeDataFolder } from "../../support/data-folder.ts";

/** Flags for these settings, and for a public URL, which needs the port to be known beforehand. */
export async function publicFlags(settings) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const all = { ...settings, port, publicUrl: `http://127.0.0.1:${port}` };
  return Object.entries(all).map(([name, value]) => `${flagOf(name)}=${value}`);
}

/** In this process, which then loads the server once for all its tests. */
async function serve(args, extra = {}) {
  const options = withSettings(new Command(), settingNames).parse(args, { from: "user" }).opts();
  const settings = parseSettings({ ...options, logLevel: "silent" });
  const dialect = chooseDialect(settings);
  let aheadMs = 0;
  const now = async (connection) => (await dialect.now(connection)) + aheadMs;
  // Given a dialect, it starts no threads, each of which would load the server again.
  const node = await startNode({ ...settings, ...extra }, { ...dialect, now });

  /** Puts the server's clock forward, and wakes these pages so that they read it. */
  async function advance({ seconds }, ...pages) {
    aheadMs += seconds * 1000;
    await node.engine.clock.synchronise();
    for (const page of pages)
      await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  }
  return { ownerLink: await linkForOwner(node), stop: node.stop, advance };
}

/** With the demo's play money and guests, and none of its campaigns. */
const emptyDemo = (args) => serve(args, { isDemo: true });

async function demo(args) {
  const child = spawn(process.execPath, ["dist/cli/main.js", "demo", ...args], {
    env: {},
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const ownerLink = await new Promise((resolve, reject) => {
    createInterface(child.stdout).on("line", (line) => {
      const link = /http:\S+\/console\/setup#token=[\w.]+/.exec(line);
      if (link) resolve(link[0]);
    });
    exited.then(() => reject(new Error("The server ended before it was ready.")));
  });
  return { ownerLink, stop: () => child.kill() && exited };
}

/** Runs the built product on an empty folder. `flags` are its settings. */
export async function startSite(command = "serve", flags = []) {
  const dataDir = makeDataFolder();
  const args = ["--port", "0", "--data-dir", dataDir, ...flags];
  const { ownerLink, stop, advance } = await { serve, demo, emptyDemo }[command](args);
  const url = new URL(ownerLink).origin;
  const { adminKey, jwtSecret } = readStoredSecrets(dataDir);

  /** Calls the API, and returns the body of its answer, which must be a success. */
  async function call(token, method, path, body, headers = {}) {
    const response = await fetch(url + path, {
      method,
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json", ...headers },
      body: body && JSON.stringify(body),
    });
    const answer = await response.json();
    expect(response.ok, JSON.stringify(answer)).toBe(true);
    return answer;
  }
  const admin = (method, path, body) => call(adminKey, method, `/v1/admin${path}`, body);
  const tokenFor = (sub, claims) => createTokenMinter(jwtSecret, 3600)({ sub, ...claims });

  return {
    url,
    dataDir,
    ownerLink,
    adminKey,
    call,
    admin,
    tokenFor,
    advance,

    /** Publishes a sale of one item, "a", and returns its id. */
    async sale({ stock = 10, ...terms } = {}) {
      const { id } = await admin("POST", "/campaigns", {
        kind: "sale",
        title: "Phone drop",
        currency: "CNY",
        timeZone: "Asia/Shanghai",
        items: [{ key: "a", name: "Black, 256 GB", price: 399_900, listPrice: 499_900, stock }],
        ...terms,
      });
      await admin("POST", `/campaigns/${id}/publish`);
      return id;
    },

    order(id, userId, body = {}) {
      const lines = [{ item: "a", quantity: 1 }];
      const headers = { "idempotency-key": crypto.randomUUID() };
      return call(
        tokenFor(userId),
        "POST",
        `/v1/campaigns/${id}/orders`,
        { lines, ...body },
        headers,
      );
    },

    async stop() {
      await stop();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
