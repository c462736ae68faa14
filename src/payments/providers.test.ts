import { generateKeyPairSync } from "node:crypto";
import { inspect } from "node:util";
import { expect, test, vi } from "vitest";
import { mockServers } from "../../test/support/providers/index.ts";
import { certificateOf, keysOf, withoutArmour } from "../../test/support/providers/keys.ts";
import { parseSettings, variableOf } from "../runtime/config/settings.ts";
import { loadProviders } from "./providers.ts";

vi.mock("stripe", () => Promise.reject(new Error("Stripe's SDK was imported")));
vi.mock("alipay-sdk", () => Promise.reject(new Error("Alipay's SDK was imported")));

const settingsOf = {};
for (const [name, start] of Object.entries(mockServers)) {
  const mockServer = await start({ callsPerSecond: null });
  settingsOf[name] = { ...mockServer.settings, publicUrl: "https://shop.example.com" };
  mockServer.stop();
}
const { privateKey, publicKey, privatePem, publicPem } = keysOf("merchant");
const spellings = (pem) => [
  pem,
  pem.replaceAll("\n", "\\n"),
  pem.replaceAll("\n", "\r\n"),
  pem.replaceAll("\n", " "),
  withoutArmour(pem),
];

test("only a provider that is switched on is loaded", async () => {
  expect(await loadProviders(parseSettings({}))).toEqual([]);
  expect(await loadProviders(parseSettings(settingsOf.wechat))).toMatchObject([{ name: "wechat" }]);
  await expect(loadProviders(parseSettings(settingsOf.stripe))).rejects.toThrow();
});

test.each(Object.keys(mockServers))(
  "%s half set up stops the start, naming what it lacks",
  (name) => {
    const { [`${name === "wechat" ? "wechatPay" : name}Url`]: _optional, ...all } =
      settingsOf[name];

    expect(() => parseSettings(all)).not.toThrow();
    for (const missing of Object.keys(all)) {
      expect(() => parseSettings({ ...all, [missing]: "" })).toThrow(variableOf(missing));
    }
  },
);

test("a private key is read however it is spelt", () => {
  const pkcs1 = privateKey.export({ format: "pem", type: "pkcs1" });
  for (const alipayPrivateKey of [privatePem, pkcs1].flatMap(spellings)) {
    const settings = parseSettings({ ...settingsOf.alipay, alipayPrivateKey });
    expect(settings.alipayPrivateKey.equals(privateKey)).toBe(true);
  }
});

test("a public key is read however it is spelt, or from its certificate", () => {
  const pkcs1 = publicKey.export({ format: "pem", type: "pkcs1" });
  const forms = [publicPem, pkcs1, certificateOf("merchant", "01")];
  for (const alipayPublicKey of forms.flatMap(spellings)) {
    const settings = parseSettings({ ...settingsOf.alipay, alipayPublicKey });
    expect(settings.alipayPublicKey.equals(publicKey)).toBe(true);
  }
});

const pemOf = (pair) => pair.privateKey.export({ format: "pem", type: "pkcs8" });

test.each([
  ["alipayPrivateKey", "cut short", privatePem.slice(0, 900)],
  ["alipayPrivateKey", "public", publicPem],
  ["alipayPublicKey", "private", privatePem],
  ["wechatMerchantKey", "weak", pemOf(generateKeyPairSync("rsa", { modulusLength: 1024 }))],
  ["wechatMerchantKey", "not RSA", pemOf(generateKeyPairSync("ed25519"))],
  ["wechatApiKey", "short", "0123456789abcdef"],
  ["wechatPayCertificate", "a bare key", publicPem],
  ["stripeSecretKey", "publishable", "pk_live_0123456789"],
])("%s that is %s stops the start without being quoted", (name, _fault, text) => {
  const parse = () => parseSettings({ [name]: text });

  expect(parse).toThrow(new RegExp(`^${variableOf(name)} .* must be`));
  expect(parse).not.toThrow(withoutArmour(text).slice(0, 16));
});

test("printing the settings shows no private key", () => {
  const settings = parseSettings(settingsOf.alipay);

  expect(inspect(settings) + JSON.stringify(settings)).not.toContain(
    withoutArmour(privatePem).slice(100, 120),
  );
});
