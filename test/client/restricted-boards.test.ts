import { afterAll, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { standardSocket } from "../../src/client/index.ts";
import { secrets, signToken } from "../support/api.ts";
import { aClient, codeOf } from "../support/clients.ts";
import { startStack } from "../support/stack.ts";
import { aBoard, done, task, workerToken } from "../support/task-boards.ts";

const { api, nodes, stop } = await startStack();
afterAll(stop);

const crew = { eligibility: { tags: ["crew"] } };
const token = workerToken({ sub: "ann", tags: ["crew"] });
const listedFor = async (client) =>
  (await client.get("/v1/campaigns")).data.data.map(({ id }) => id);

test("a token is sent only to the reads that turn out to need it, and then at once", async () => {
  const [sale, { id }] = [await api.sale(), await aBoard(api, crew)];
  const { client, wire } = aClient(nodes[0], { token });

  const results = [
    await client.get("/v1/campaigns/{id}", { path: { id } }),
    await client.get("/v1/campaigns/{id}/items/{key}", { path: { id, key: "a" } }),
    await client.get("/v1/campaigns/{id}", { path: { id: sale } }),
  ];

  expect(results.map(codeOf)).toEqual(["ok", "ok", "ok"]);
  expect(wire.requests.map(({ headers }) => "authorization" in headers)).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test("the list has a worker's boards, after their token is refreshed too, and costs no API key", async () => {
  const { id } = await aBoard(api, crew);
  const expired = signToken({ sub: "ann", exp: 1 });
  const server = aClient(nodes[0], { token: secrets.adminKey }).client;

  for (const options of [
    { token },
    { refreshToken: () => token },
    { token: expired, refreshToken: () => token },
  ])
    expect(await listedFor(aClient(nodes[0], options).client)).toContain(id);
  expect(await listedFor(aClient(nodes[0]).client)).not.toContain(id);
  expect(await listedFor(server)).not.toContain(id);
  expect(codeOf(await server.get("/v1/admin/campaigns"))).toBe("ok");
});

test("a hall is live for an eligible worker, and is taken away when they no longer are", async () => {
  const board = await aBoard(api, crew);
  const heard = [];
  class Tapped extends WebSocket {
    constructor(url) {
      super(url);
      this.on("message", (data) => heard.push(JSON.parse(data).type));
    }
  }
  const { client } = aClient(nodes[0], { token, openSocket: standardSocket(Tapped) });
  let latest = null;
  const watch = client.watchHall(board.id, {}, (result) => {
    latest = result.ok ? result.data.tasks.map(({ key }) => key) : result.problem.code;
  });
  onTestFinished(() => watch.stop());

  await done(board.post(task("b")));
  await expect.poll(() => latest).toEqual(["b", "a"]);
  await expect.poll(() => heard).toContain("campaign");

  await done(board.admin("PATCH", "", { eligibility: { minLevel: 9 } }));
  await expect.poll(() => latest).toBe("not_eligible");
});
