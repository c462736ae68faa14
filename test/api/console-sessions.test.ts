import { afterAll, describe, expect, test } from "vitest";
import { Api, crowd, verdict } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import {
  addOperator,
  adminRoutes,
  behindProxy,
  browserOf,
  password,
  signIn,
  signInAsNew,
  storedAccounts,
  trySignIn,
} from "../support/operators.ts";

const stack = await startStackWithMovableTime(behindProxy);
afterAll(stack.stop);

const { api } = stack;
const olga = await signInAsNew(api, "olga", "owner");

/** What each of the nodes says. */
async function access(browser) {
  const answers = await crowd(2, () => browser.send("GET", "/v1/admin/campaigns"));
  return [...new Set(answers.map(verdict))].join();
}

const attributesOf = ({ headers }) => headers["set-cookie"].split("; ").slice(1);

describe("the cookie", () => {
  test("is hidden from scripts and other sites, and its value is in no body", async () => {
    const answer = await trySignIn(api, " ＯＬＧＡ ");

    expect(attributesOf(answer)).toEqual(
      expect.arrayContaining(["HttpOnly", "SameSite=Strict", "Max-Age=43200"]),
    );
    expect(attributesOf(answer).join()).not.toMatch(/Secure|Domain/);
    expect(answer.headers["cache-control"]).toBe("no-store");
    expect(JSON.stringify(answer.body)).not.toContain(browserOf(api, answer).cookie.split("=")[1]);
  });

  test("is Secure behind an HTTPS proxy, or with an HTTPS public URL", async () => {
    const node = await stack.startNode({ publicUrl: "https://shop.example.com" });

    const answers = [
      await trySignIn(api, "olga", password, { "x-forwarded-proto": "https" }),
      await trySignIn(new Api(node.url), "olga"),
    ];

    await node.stop();
    for (const answer of answers) expect(attributesOf(answer)).toContain("Secure");
  });

  test("tells a reloaded page who is signed in", async () => {
    const { operator, permissions, csrfToken } = olga;

    expect((await olga.send("GET", "/v1/console/session")).body).toEqual({
      session: { operator, permissions, csrfToken },
      needsOwner: false,
    });
  });
});

test("a wrong password and an unknown name get the same answer, and no cookie", async () => {
  const [wrong, unknown] = [await trySignIn(api, "olga", "wrong"), await trySignIn(api, "nobody")];

  expect(verdict(wrong)).toBe("401 unauthenticated");
  expect(unknown.body).toEqual(wrong.body);
  expect(wrong.headers).not.toHaveProperty("set-cookie");
});

describe("another site", () => {
  test("cannot change anything with the cookie alone, or with another session's token", async () => {
    const other = await signIn(api, "olga");
    const changing = [
      ...(await adminRoutes(api)).filter(({ method }) => method !== "GET"),
      { method: "DELETE", path: "/v1/console/session" },
      {
        method: "POST",
        path: "/v1/console/password",
        body: { currentPassword: password, newPassword: "chosen by a stranger" },
      },
    ];

    for (const { method, path, body } of changing) {
      for (const csrf of [undefined, "", "undefined", other.csrfToken]) {
        const headers = { cookie: olga.cookie, "rushgate-csrf": csrf };
        const answer = await api.send(method, path.replace(/[{}]/g, ""), { headers, body });
        expect(verdict(answer), `${method} ${path}`).toBe("403 forbidden");
      }
    }
    expect(await access(olga)).toBe("200");
  });

  test.each(["text/plain", "application/x-www-form-urlencoded", "text/plain; application/json"])(
    "cannot sign a browser in with a form of %s",
    async (type) => {
      const answer = await trySignIn(api, "olga", password, { "content-type": type });

      expect(verdict(answer)).toBe("403 forbidden");
      expect(answer.headers).not.toHaveProperty("set-cookie");
    },
  );
});

test("signing out ends that session on every node, and no other", async () => {
  const laptop = await signIn(api, "olga");

  const answer = await laptop.send("DELETE", "/v1/console/session");

  expect(attributesOf(answer)).toContain("Max-Age=0");
  expect(await access(laptop)).toBe("401 unauthenticated");
  expect(await access(olga)).toBe("200");
  expect((await laptop.send("DELETE", "/v1/console/session")).status).toBe(200);
});

test("a new role holds at once, and being disabled ends a session for good", async () => {
  const mia = await signInAsNew(api, "mia", "manager");
  const edit = (body) => api.admin("PATCH", `/operators/${mia.operator.id}`, body);

  await edit({ role: "door" });
  expect(await access(mia)).toBe("403 forbidden");

  await edit({ role: "manager", disabled: true });
  expect(await access(mia)).toBe("401 unauthenticated");
  expect(verdict(await trySignIn(api, "mia"))).toBe("401 unauthenticated");

  await edit({ disabled: false });
  expect(await access(mia)).toBe("401 unauthenticated");
  expect(await access(await signIn(api, "mia"))).toBe("200");
});

test("changing a password needs the old one, ends other sessions, and stores neither", async () => {
  await addOperator(api, "pat");
  const [laptop, stolen] = [await signIn(api, "pat"), await signIn(api, "pat")];
  const newPassword = "一个全新的密码 is long";
  const change = (currentPassword) =>
    laptop.send("POST", "/v1/console/password", { currentPassword, newPassword });

  expect((await change("wrong")).body.errors).toMatchObject([{ field: "currentPassword" }]);
  const renewed = browserOf(api, await change(password));

  expect(await access(renewed)).toBe("200");
  expect(await access(stolen)).toBe("401 unauthenticated");
  expect(verdict(await trySignIn(api, "pat"))).toBe("401 unauthenticated");
  expect(verdict(await trySignIn(api, "pat", newPassword))).toBe("201");
  const stored = await storedAccounts(stack);
  for (const secret of [password, newPassword, renewed.cookie.split("=")[1], renewed.csrfToken]) {
    expect(stored).not.toContain(secret);
  }
});

test("one password is stored as a different scrypt hash for each operator", async () => {
  await addOperator(api, "twin");

  const hashes = (await stack.sql("select password_hash from operators")).flatMap(Object.values);

  expect(new Set(hashes).size).toBe(hashes.length);
  for (const hash of hashes) expect(hash).toMatch(/^scrypt\$/);
});

test("a session ends after twelve hours", async () => {
  const browser = await signIn(api, "olga");
  await stack.advance({ seconds: 11.9 * 3600 });
  expect(await access(browser)).toBe("200");

  await stack.advance({ seconds: 0.11 * 3600 });

  expect(await access(browser)).toBe("401 unauthenticated");
});
