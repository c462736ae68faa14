import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { warningsOf } from "../../src/ops/rehearsal/report/warnings.ts";
import { secrets } from "../support/api.ts";
import { spawnCli } from "../support/processes.ts";
import { answersOf, rehearsalSteps } from "../support/rehearsals.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { startStack } from "../support/stack.ts";

const stack = await startStack();
const { api, nodes, sql } = stack;
afterAll(stack.stop);

const { run } = rehearsalSteps(stack);
const [{ url }] = nodes;
const copies = () => sql("select id from campaigns where rehearsal_of is not null");
const isOrdering = ({ method, url }) => method === "POST" && url.endsWith("/orders");

function start(args, given = secrets) {
  const report = join(scratchFolder(), "report.html");
  const cli = spawnCli(
    ["rehearse", "--shoppers", "20", "--live", "2", "--report", report, ...args],
    {
      given: { port: new URL(url).port, ...given },
    },
  );
  return { ...cli, report: () => readFileSync(report, "utf8") };
}

/** Stands before the node. `intercept` returns true for a request that it deals with itself. */
async function startProxy(intercept) {
  const server = createServer(async (incoming, response) => {
    if (await intercept(incoming, response)) return;
    const { method, headers } = incoming;
    const onward = request(url + incoming.url, { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(onward.on("error", () => response.destroy()));
  });
  server.on("upgrade", (_, socket) => socket.destroy());
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

function turnAway(response, status, code) {
  response.writeHead(status, { "Retry-After": "1" }).end(JSON.stringify({ code, detail: code }));
  return true;
}

test("with the data folder's secrets it sells a copy out on loopback, and writes the report", async () => {
  const id = await api.draft({ stock: 5, title: "Tea <script>alert(1)</script>" });
  const dataDir = scratchFolder();
  writeFileSync(join(dataDir, "secrets.json"), JSON.stringify(secrets));

  const cli = start([id], { dataDir, host: "0.0.0.0" });
  const { code, stdout, stderr } = await cli.ended;

  expect(code, stderr).toBe(0);
  expect(stderr).toContain(`at ${url},`);
  expect(stderr).toMatch(/^\d+ s: \d+ of 20 done, \d sold/m);
  expect(stderr).not.toContain("\u001b");
  expect(stdout).toMatch(/Time to sell out: [\d.]+ s \(5 of 5 sold.*Audit: passed/s);
  expect(cli.report()).toMatch(
    /Rehearsal of Tea &#60;script.*<svg.*410 (sold_out|all_held).*2 opened/s,
  );
  for (const secret of Object.values(secrets)) expect(cli.report()).not.toContain(secret);
  expect(await copies()).toEqual([]);
});

test("202, 429 and 503 are resent until there is a final answer, and the wait counts as latency", async () => {
  const turns = [[202], [429, "rate_limited"], [503, "busy"]];
  const proxy = await startProxy(
    (incoming, response) =>
      isOrdering(incoming) && turns.length > 0 && turnAway(response, ...turns.shift()),
  );

  const findings = await run(await api.sale({ stock: 1 }), { shoppers: 1 }, proxy);

  expect(Object.keys(answersOf(findings, "action")).sort()).toEqual([
    "201",
    "202 pending",
    "429 rate_limited",
    "503 busy",
  ]);
  const action = findings.crowd.steps.find(({ step }) => step === "action");
  expect(action).toMatchObject({ requests: 1, final: 1 });
  expect(action.p99Ms).toBeGreaterThan(3000);
});

test("a server that stays busy for some brings both warnings, on the terminal and in the report", async () => {
  const proxy = await startProxy(
    (incoming, response) =>
      incoming.headers["idempotency-key"] === "rehearsal-7" && turnAway(response, 503, "busy"),
  );

  const cli = start([await api.sale(), "--url", `${proxy}/`, "--live", "0"]);
  const { code, stdout } = await cli.ended;

  expect(code).toBe(0);
  for (const text of [stdout, cli.report()]) {
    expect(text).toContain(
      "Taking part: 95% of requests got a final answer, which is below 99.9%.",
    );
    expect(text).toMatch(/Taking part: p99 is [\d,]+ ms, which is above 500 ms/);
  }
});

test("requests that are still open when time runs out count as unanswered", async () => {
  const proxy = await startProxy(({ url }) => url === "/v1/shop");

  const findings = await run(await api.sale(), { shoppers: 2, patience: 1, live: 1 }, proxy);

  expect(warningsOf(findings).join("\n")).toMatch(
    /Time ran out.*Page reads: .* got a final answer.*1 of 1 live connections could not be opened/s,
  );
  expect(await copies()).toEqual([]);
});

test("a failed audit exits 1, and names the mismatch", async () => {
  const proxy = await startProxy(async ({ url }) => {
    const [, id] = /campaigns\/(\w+)\/audit$/.exec(url) ?? [];
    if (id) await sql(`delete from ledger where campaign_id = '${id}' and seq = 2`);
  });

  const cli = start([await api.sale(), "--url", proxy, "--live", "0"]);

  expect(await cli.ended).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/Audit: FAILED.*entry 2 is missing/s),
  });
  expect(cli.report()).toMatch(/The audit failed.*entry 2 is missing/s);
  expect(await copies()).toEqual([]);
});

test("Ctrl-C stops the crowd, throws the copy away and reports what there is", async () => {
  const cli = start([await api.sale(), "--seconds", "3600"]);
  await expect.poll(() => cli.output.stderr, { timeout: 100_000 }).toContain("1 sold");

  cli.child.kill("SIGINT");

  expect((await cli.ended).code).toBe(2);
  expect(cli.report()).toContain("was stopped after 1 of 20 shoppers");
  expect(await copies()).toEqual([]);
});

test("what keeps it from running exits 2 with the remedy, and leaves no copy", async () => {
  const id = await api.sale();
  const down = await startProxy(({ socket }) => socket.destroy());
  const wrong = "w".repeat(40);
  const cases = [
    [[id], { ...secrets, adminKey: wrong }, /not accept the API key. Set RUSHGATE_ADMIN_KEY/],
    [[id], { ...secrets, jwtSecret: wrong }, /Set RUSHGATE_JWT_SECRET/],
    [[id], { dataDir: scratchFolder() }, /RUSHGATE_DATA_DIR/],
    [["nothing"], secrets, /There is no campaign nothing at/],
    [[id, "--url", down], secrets, /Cannot reach .*Start `rushgate serve`/],
    [[id, "--shoppers", "1000001"], secrets, /from 1 to 1000000/],
    [[id, "--report", join(scratchFolder(), "absent", "r.html")], secrets, /Cannot write.*ENOENT/],
  ];

  for (const [args, given, message] of cases) {
    expect(await start(args, given).ended).toMatchObject({
      code: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  }
  expect(await copies()).toEqual([]);
}, 300_000);
