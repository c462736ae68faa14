import { afterAll, expect, test } from "vitest";
import { secrets } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { payingSteps, startProviders } from "../support/paying-shop.ts";
import { readReference } from "../support/reference.ts";
import { done, workerToken } from "../support/task-boards.ts";
import { allowLoopback } from "../support/webhooks.ts";
import { fill, filterProofs, listsIn } from "./proofs/filters.ts";

const outside = await startProviders();
const wechat = { wechatAppSecret: "a".repeat(32), wechatSignIn: "on" };
const stack = await startStackWithMovableTime({ ...outside.settings, ...wechat, ...allowLoopback });
const { api } = stack;
outside.notifyAt(stack.nodes[0].url);
const cleanUps = [];
afterAll(async () => {
  for (const cleanUp of [...cleanUps, stack.stop, outside.stopProviders]) await cleanUp();
});

const shop = { ...stack, ...outside, ...payingSteps(api, outside.providers) };
const world = { api, ...(await fill(shop, (cleanUp) => cleanUps.push(cleanUp))) };

const { paths } = await readReference(api);
const operations = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, { operationId, parameters = [], responses }]) => ({
    operationId,
    path,
    method: method.toUpperCase(),
    names: parameters.filter((each) => each.in === "query").map(({ name }) => name),
    isList: JSON.stringify(responses[200] ?? "").includes('"nextCursor"'),
  })),
);
const isPaging = (name) => name === "cursor" || name === "limit";
const filters = operations.flatMap((operation) =>
  operation.names
    .filter((name) => !isPaging(name))
    .map((name) => [`${operation.operationId}.${name}`, operation, name]),
);
const named = (some) => some.map((operation) => [operation.operationId, operation]);

function caller({ operationId, method, path }) {
  const token = path.startsWith("/v1/admin/") ? secrets.adminKey : workerToken("ann");
  return (query, { params = listsIn(world)[operationId], rawBody } = {}) => {
    const filled = path.replace(/{(\w+)}/g, (_, name) => params?.[name] ?? "unknown");
    return api.send(method, `${filled}?${new URLSearchParams(query)}`, { token, rawBody });
  };
}

async function expectRefused(answering, field) {
  const { status, body } = await answering;
  expect([status, body.errors]).toEqual([
    400,
    expect.arrayContaining([expect.objectContaining({ field })]),
  ]);
}

test("the API's filters and the proofs are the same", () => {
  expect(Object.keys(filterProofs).sort()).toEqual(filters.map(([id]) => id).sort());
});

test.each(filters)("%s is honoured", (id, operation, name) =>
  filterProofs[id](caller(operation), name, world),
);

const paged = operations.filter(({ names }) => names.some(isPaging));

test("every list takes limit and cursor", () => {
  const lists = operations.filter(({ method, isList }) => method === "GET" && isList);

  expect(lists.filter((list) => !paged.includes(list))).toEqual([]);
});

/** These are empty while all is well. They are paged by the function that pages the checklist. */
const troubles = ["listAlerts", "listWarnings", "listStaleBoards", "listRefusals"];

test.each(named(paged.filter(({ operationId }) => !troubles.includes(operationId))))(
  "%s honours limit and cursor",
  async (_id, operation) => {
    const call = caller(operation);
    const { data } = await done(call({}));

    const first = await done(call({ limit: 1 }));
    const second = await done(call({ limit: 1, cursor: first.nextCursor }));

    expect([first.data, second.data]).toEqual([[data[0]], [data[1]]]);
  },
);

test("the blocks of one value come in pages too", async () => {
  const page = (more = "") => done(api.admin("GET", `/blocks?value=first&limit=1${more}`));

  const first = await page();
  const second = await page(`&cursor=${first.nextCursor}`);

  expect([first.data, second.data]).toMatchObject([[{ subject: "device" }], [{ subject: "user" }]]);
});

test.each(
  named(
    operations.filter(
      ({ method, path, names, isList }) =>
        names.length > 0 ||
        (method === "GET" && (isList || /^\/v1\/(admin\/|earnings)/.test(path))),
    ),
  ),
)("%s refuses a filter that it does not have", (_id, operation) =>
  expectRefused(caller(operation)({ unheardOf: "1" }), "unheardOf"),
);

test("an operator's action refuses a query, and does nothing", async () => {
  await expectRefused(api.admin("POST", `/campaigns/${world.sale}/close?dryRun=true`), "dryRun");

  expect((await done(api.admin("GET", `/campaigns/${world.sale}`))).status).toBe("published");
});

test.each(["sale", "night", "offer", "draw"])("the %s refuses a board's filters", async (name) => {
  const path = `/campaigns/${world[name]}/items`;

  await expectRefused(api.send("GET", `/v1${path}?tag=van`), "tag");
  await expectRefused(api.admin("GET", `${path}?only=open`), "only");
});
