import { createHmac } from "node:crypto";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { createTokenMinter } from "../../src/access/identity/shopper-tokens.ts";
import { Api, secrets, tokenFor, verdict } from "../support/api.ts";
import { aClient, aStorage, codeOf, loseAnswer, loseRequest } from "../support/clients.ts";
import { watchLive } from "../support/sockets.ts";
import { SqlTap } from "../support/sql-tap.ts";
import { startStack } from "../support/stack.ts";
import { startWechatOauth } from "../support/wechat-oauth.ts";

const [wechat, tap] = [await startWechatOauth(), new SqlTap()];
const { api, nodes, sql, startNode, stop } = await startStack(wechat.miniSettings, tap.wrap);
afterAll(() => stop().then(wechat.stop));

const refused = "401 unauthenticated";
const first = new Api(nodes[0].url);
const signOut = async (token) => verdict(await first.send("POST", "/v1/sign-out", { token }));
const read = async (token, at = first) => verdict(await at.send("GET", "/v1/orders", { token }));
const order = (id, token) => first.order(id, "", { headers: { authorization: `Bearer ${token}` } });

async function signIn(person) {
  const body = { code: wechat.login(person) };
  return (await api.send("POST", "/v1/sign-in/wechat-mini", { body })).body.token;
}

/** A built-in token with no `jti`, as version 0.2.0 made them. */
function anOldToken(sub, lifeSeconds) {
  const key = createHmac("sha256", secrets.secret).update("built-in shopper tokens\n");
  return createTokenMinter(key.digest("hex"), lifeSeconds, "rushgate:built-in")({ sub });
}

async function anotherNode() {
  const node = await startNode();
  onTestFinished(node.stop);
  return new Api(node.url);
}

test("signing out ends that token on every node, present or new, and no other token", async () => {
  const [laptop, phone, other] = [await signIn("ann"), await signIn("ann"), await anotherNode()];
  expect(await read(laptop, other)).toBe("200");

  expect(await signOut(laptop)).toBe("200");

  expect(await read(laptop)).toBe(refused);
  expect(verdict(await order(await api.sale(), laptop))).toBe(refused);
  await expect.poll(() => read(laptop, other)).toBe(refused);
  expect(await read(laptop, await anotherNode())).toBe(refused);
  expect([await read(phone, other), await read(await signIn("ann"))]).toEqual(["200", "200"]);
});

test("a socket that showed the token hears no more of the person's orders", async () => {
  const [laptop, phone] = [await signIn("bob"), await signIn("bob")];
  const [left, stayed] = [
    await watchLive(nodes[0], [], laptop),
    await watchLive(nodes[0], [], phone),
  ];
  await signOut(laptop);

  await api.confirm((await order(await api.sale(), phone)).body);

  await expect.poll(() => stayed.heard("order")).toHaveLength(1);
  await left.flush();
  expect([left.heard("order").length, left.heard("unauthenticated").length]).toEqual([0, 1]);
});

test("checking a token asks the database nothing about its holder", async () => {
  const [laptop, phone, id] = [await signIn("cat"), await signIn("cat"), await api.sale()];
  await signOut(laptop);
  const statements = tap.record();

  expect([await order(id, laptop), await order(id, phone)].map(verdict)).toEqual([refused, "201"]);

  const aboutSignOuts = statements.map(({ sql }) => sql).filter((text) => /sign_outs/.test(text));
  expect(aboutSignOuts.filter((text) => /user_id/.test(text))).toEqual([]);
});

test("tokens with no id end one by one too, and a person's record stays small", async () => {
  const tokens = Array.from({ length: 24 }, (_, n) => anOldToken("rushgate:dan", 600 + n * 60));
  const [oldest, ...ended] = tokens.slice(0, -1);

  for (const token of ended.slice(0, 20)) await signOut(token);
  expect(await read(oldest)).toBe("200");
  for (const token of ended.slice(20)) await signOut(token);

  for (const token of [oldest, ...ended]) expect(await read(token)).toBe(refused);
  expect(await read(tokens.at(-1))).toBe("200");
  const [row] = await sql("select tokens from sign_outs where user_id = 'rushgate:dan'");
  expect(JSON.parse(row.tokens)).toHaveLength(20);
});

test("a host's token is not said to have ended, and the SDK only forgets it", async () => {
  const token = tokenFor("eve");
  const { client, wire } = aClient(nodes[0], { token });

  expect(await signOut(token)).toBe("409 wrong_state");
  expect(codeOf(await client.signOut())).toBe("ok");
  expect([client.userId, wire.requests]).toEqual([null, []]);
});

test("the SDK forgets a token at once, and says so until the server has ended it", async () => {
  const [token, storage] = [await signIn("fay"), aStorage()];
  const { client, wire } = aClient(nodes[0], { storage, retries: 0 });
  client.setToken(token);
  wire.next(loseRequest, loseAnswer);

  const ending = client.signOut();

  expect([client.userId, ...storage.entries.values()]).toEqual([null]);
  expect([codeOf(await ending), await read(token)]).toEqual(["unreachable", "200"]);
  expect(codeOf(await client.signOut())).toBe("unreachable");
  expect([codeOf(await client.signOut()), await read(token)]).toEqual(["ok", refused]);
});
