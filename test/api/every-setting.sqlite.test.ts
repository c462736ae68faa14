import { afterAll, describe, expect, test } from "vitest";
import { verdict } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { upload } from "../support/pictures.ts";
import { readReference } from "../support/reference.ts";
import { done } from "../support/task-boards.ts";
import { campaignAt, leastOf, requests } from "./proofs/campaign.ts";
import { settingProofs } from "./proofs/settings.ts";

const stack = await startStackWithMovableTime();
const { api } = stack;
afterAll(stack.stop);

const picture = (await done(upload(api))).id;
const showId = (await done(api.admin("POST", "/shows", { title: "A show" }))).id;
stack.programme = async () => JSON.stringify(await done(api.admin("GET", `/shows/${showId}`)));

const { paths } = await readReference(api);
const operations = Object.values(paths).flatMap(Object.values);
const bodyOf = (id) =>
  operations.find(({ operationId }) => operationId === id).requestBody.content["application/json"]
    .schema;

/** Paths such as `items[].seats[].row`, down to single values. */
function fieldsIn(schema, path = "") {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return choices.flatMap((each) => fieldsIn(each, path));
  if (schema.items) return fieldsIn(schema.items, `${path}[]`);
  if (schema.additionalProperties?.type) return [path];
  if (!schema.properties) return schema.type === "null" ? [] : [path];
  return Object.entries(schema.properties).flatMap(([name, inner]) =>
    fieldsIn(inner, path ? `${path}.${name}` : name),
  );
}

const kinds = bodyOf("createCampaign").oneOf.flatMap(({ properties }) => properties.kind.enum);
const created = fieldsIn(bodyOf("createCampaign")).filter((path) => path !== "kind");
const edited = [...fieldsIn(bodyOf("editCampaign")), ...fieldsIn(bodyOf("editItem"), "items[]")];
const copiedOrAdded = ["copyCampaign", "addItems"].flatMap((id) => fieldsIn(bodyOf(id)));
const sent = Object.entries(requests).flatMap(([name, { operationId }]) =>
  fieldsIn(bodyOf(operationId), name),
);
const fields = [...new Set([...created, ...edited, ...copiedOrAdded, ...sent])];

const stepsOf = (path) => path.replaceAll("[]", "[0]").match(/\w+/g);

/** A campaign's body and its crowd's, with these paths set. */
function bodiesWith(kind, values) {
  const crowd = Object.entries(requests).map(([name, { body }]) => [name, structuredClone(body)]);
  const [terms, bodies] = [leastOf(kind), Object.fromEntries(crowd)];
  for (const [path, value] of Object.entries(values)) {
    const steps = stepsOf(path);
    let inner = steps[0] in bodies ? bodies : terms;
    for (const [index, step] of steps.slice(0, -1).entries())
      inner = inner[step] ??= /^\d/.test(steps[index + 1]) ? [] : {};
    inner[steps.at(-1)] = structuredClone(value);
  }
  return { terms, bodies };
}

const create = ({ terms }) => api.admin("POST", "/campaigns", terms);

/** Gives a draft the field at this path as `terms` has it. */
function edit({ id }, path, { terms }) {
  const [top, , name] = stepsOf(path);
  return top === "items"
    ? api.admin("PATCH", `/campaigns/${id}/items/a`, { [name]: terms.items[0][name] })
    : api.admin("PATCH", `/campaigns/${id}`, { [top]: terms[top] });
}

async function publish(draft, { bodies }) {
  await done(api.admin("POST", `/campaigns/${draft.id}/publish`));
  return campaignAt(stack, draft, bodies);
}

/** All that an operator can read of a draft, less what differs between any two. */
async function termsOf({ id }) {
  const { id: _id, createdAt, board, ...terms } = await done(api.admin("GET", `/campaigns/${id}`));
  return JSON.parse(JSON.stringify(terms).replace(/"20[2-9][\d-]+T[^"]+"(?<!00.000Z")/g, '"now"'));
}

/** The refusal names the field, or the object that it is in. */
function expectRefused({ status, body }, path) {
  expect(status, JSON.stringify(body)).toBe(400);
  const names = body.errors.map(({ field }) => `${stepsOf(field).join(" ")} `);
  const steps = `${stepsOf(path).join(" ")} `;
  expect(
    names.filter((name) => steps.startsWith(name)),
    body.detail,
  ).not.toEqual([]);
}

async function proveEffect(path, { see, isFixed }, gives, withIt, without) {
  const [draft, control] = [
    await done(create(created.includes(path) ? withIt : without)),
    await done(create(without)),
  ];
  let answer = null;
  if (edited.includes(path) && !created.includes(path)) answer = await edit(draft, path, withIt);
  else if (edited.includes(path) && !isFixed) {
    const other = await done(create(without));
    await done(edit(other, path, withIt));
    expect(await termsOf(other), "after an edit").toEqual(await termsOf(draft));
  }
  const campaign = { ...(await publish(draft, withIt)), edited: answer && verdict(answer) };
  expect(await see(campaign), "with it").toEqual(gives);
  expect(await see(await publish(control, without)), "without it").not.toEqual(gives);
}

/** A refusal changes nothing, so one plain campaign of each kind takes them all. */
const plain = {};
for (const kind of kinds) plain[kind] = await done(create(bodiesWith(kind, {})));

async function proveRefusal(kind, path, withIt) {
  if (created.includes(path)) expectRefused(await create(withIt), path);
  if (edited.includes(path))
    expectRefused(await edit(plain[kind], path, withIt), path.replace("items[].", ""));
  if (!sent.includes(path)) return;
  const [name, ...rest] = path.split(".");
  const answer = await (await publish(plain[kind], withIt)).send(name);
  // The kind does not have this request at all.
  if (answer.body.code === "wrong_state") expect(answer.body.detail).toMatch(/does not allow/);
  else expectRefused(answer, rest.join("."));
}

test("the schemas' fields and the proofs are the same", () => {
  expect(Object.keys(settingProofs).sort()).toEqual(fields.toSorted());
});

describe.each(kinds)("a %s campaign honours or refuses", (kind) => {
  test.each(fields)("%s", async (path) => {
    const proofs = [settingProofs[path]].flat();
    const own = proofs.find((proof) => proof.in?.includes(kind) ?? true);
    const { is, gives, given, replaces } = own ?? proofs[0];
    const resolve = (value) =>
      typeof value === "function" ? value({ kind, picture, showId }) : value;
    const leftOut = replaces && { [path.replace(/\w+$/, replaces)]: undefined };
    const withIt = bodiesWith(kind, { ...given, ...leftOut, [path]: resolve(is) });

    if (own) await proveEffect(path, own, resolve(gives), withIt, bodiesWith(kind, given ?? {}));
    else await proveRefusal(kind, path, withIt);
  });
});

describe("a setting that the others leave without effect", () => {
  const rule = { action: "help", subject: "user", count: 1, seconds: 1 };

  test.each([
    ["tasks", "rules.headStart", [{ minLevel: 1, seconds: 5 }]],
    ["tasks", "rules.biddingSeconds", 60],
    ["tasks", "rules.bidsPerDay", 5],
    ["bargain", "holdSeconds", 60],
    ["sale", "eligibility.until", "2100-01-01T00:00:00Z"],
    ["sale", "rateRules[].action", "help", { "rateRules[]": rule }],
    ["draw", "challenge.actions[]", "order", { "challenge.when": "always" }],
  ])("is refused: %s, %s", async (kind, path, value, given = {}) => {
    const withIt = bodiesWith(kind, { ...given, [path]: value });

    expectRefused(await create(withIt), path);
    expectRefused(await edit(plain[kind], path, withIt), path);
  });

  test("can be sent back as it is stored, and counts again with its mode", async () => {
    const headStart = [{ minLevel: 1, seconds: 600 }];
    const bodies = bodiesWith("tasks", { rules: { mode: "priority", headStart } });
    const board = await publish(await done(create(bodies)), bodies);

    await done(board.admin("PATCH", "", { rules: { mode: "first_come", headStart } }));
    expect(await board.try("ann")).toBe("201");
    await done(board.admin("PATCH", "", { rules: { mode: "priority" } }));
    expect(await board.try("bob")).toBe("409 not_open");
  });
});
