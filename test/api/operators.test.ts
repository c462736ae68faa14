import { afterAll, expect, test } from "vitest";
import { crowd, tally, verdict } from "../support/api.ts";
import { addOperator, password, signIn, signInAsNew } from "../support/operators.ts";
import { startStack } from "../support/stack.ts";

const { api, stop } = await startStack();
afterAll(stop);

const create = (body) =>
  api.admin("POST", "/operators", { username: "new", name: "N", role: "door", password, ...body });
const edit = ({ id }, body) => api.admin("PATCH", `/operators/${id}`, body);

test("the last owner stays one, even when two step down at once", async () => {
  const owners = [await addOperator(api, "one", "owner"), await addOperator(api, "two", "owner")];

  const answers = await crowd(2, (index) => edit(owners[index], { role: "manager" }));

  expect(tally(answers)).toEqual({ 200: 1, "409 wrong_state": 1 });
  const last = owners[answers.findIndex(({ status }) => status === 409)];
  const former = owners.find((owner) => owner !== last);
  await edit(former, { role: "owner", disabled: true });
  expect(verdict(await edit(last, { disabled: true }))).toBe("409 wrong_state");
  expect((await edit(last, { name: "Renamed" })).body).toEqual({ ...last, name: "Renamed" });
});

test("a username is taken once, however it is typed and however many ask", async () => {
  const answers = await Promise.all(
    ["Mia", " mia", "ＭＩＡ"].map((username) => create({ username })),
  );

  expect(tally(answers)).toEqual({ 201: 1, "400 invalid_request": 2 });
  expect(answers.find(({ status }) => status === 201).body.username).toBe("mia");
});

test("the longest names in any script are kept whole, and can sign in", async () => {
  const names = { username: "𠮷".repeat(64), name: "😀".repeat(50) };

  await create(names);

  expect((await signIn(api, names.username)).operator).toMatchObject(names);
});

test.each([
  ["username", "two words"],
  ["username", "u".repeat(65)],
  ["password", "123456789"],
  ["role", "root"],
  ["name", ""],
])("a %s of %j is refused by name", async (field, value) => {
  expect((await create({ [field]: value })).body.errors).toMatchObject([{ field }]);
});

test("a password set by an owner signs the operator out", async () => {
  const pat = await signInAsNew(api, "pat");

  await edit(pat.operator, { password: "set by the owner" });

  expect(verdict(await pat.send("GET", "/v1/admin/campaigns"))).toBe("401 unauthenticated");
  expect((await signIn(api, "pat", "set by the owner")).operator).toEqual(pat.operator);
  expect(JSON.stringify(await api.all("/log"))).not.toMatch(/set by the owner|scrypt/);
});

test("the list pages through everyone, and shows nothing of a password", async () => {
  await Promise.all([addOperator(api, "first"), addOperator(api, "second")]);
  const everyone = await api.all("/operators");

  const { body: page } = await api.admin("GET", "/operators?limit=1");
  const { body: rest } = await api.admin("GET", `/operators?cursor=${page.nextCursor}`);

  expect([...page.data, ...rest.data]).toEqual(everyone);
  expect(JSON.stringify(everyone)).not.toMatch(/password|scrypt/i);
});

test("an operator who does not exist cannot be changed", async () => {
  expect(verdict(await edit({ id: "nobody" }, { role: "owner" }))).toBe("404 not_found");
});
