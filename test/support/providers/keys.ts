import { generateKeyPairSync, sign } from "node:crypto";

const pairs = new Map();

/** An RSA pair in PEM, made once for each owner because that is slow. */
export function keysOf(owner) {
  if (!pairs.has(owner)) {
    const pair = generateKeyPairSync("rsa", { modulusLength: 2048 });
    pairs.set(owner, {
      ...pair,
      privatePem: pair.privateKey.export({ format: "pem", type: "pkcs8" }),
      publicPem: pair.publicKey.export({ format: "pem", type: "spki" }),
    });
  }
  return pairs.get(owner);
}

export function signAs(owner, text) {
  return sign("sha256", Buffer.from(text), keysOf(owner).privateKey).toString("base64");
}

export const withoutArmour = (pem) => pem.replace(/-----[^-]+-----|\n/g, "");

function der(tag, ...parts) {
  const content = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const size = content.length;
  const length = size < 128 ? [size] : size < 256 ? [0x81, size] : [0x82, size >> 8, size & 255];
  return Buffer.concat([Buffer.from([tag, ...length]), content]);
}

/** A self-signed X.509 certificate, which node:crypto can read but not write. */
export function certificateOf(owner, serial) {
  const sequence = (...parts) => der(0x30, ...parts);
  const sha256WithRsa = Buffer.from("300d06092a864886f70d01010b0500", "hex");
  const name = sequence(der(0x31, sequence(der(0x06, [0x55, 4, 3]), der(0x0c, owner))));
  const validity = sequence(der(0x17, "200101000000Z"), der(0x17, "491231000000Z"));
  const { publicKey, privateKey } = keysOf(owner);
  const key = publicKey.export({ format: "der", type: "spki" });
  const number = der(0x02, Buffer.from(serial, "hex"));
  const signed = sequence(number, sha256WithRsa, name, validity, name, key);
  const whole = sequence(signed, sha256WithRsa, der(0x03, [0], sign("sha256", signed, privateKey)));
  const lines = whole.toString("base64").replace(/.{1,64}/g, "$&\n");
  return `-----BEGIN CERTIFICATE-----\n${lines}-----END CERTIFICATE-----\n`;
}
