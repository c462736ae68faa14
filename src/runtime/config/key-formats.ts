import { createPrivateKey, createPublicKey, type KeyObject, X509Certificate } from "node:crypto";

const minModulusBits = 2048;

export const rsaPrivateKey = {
  expected: `an RSA private key of at least ${minModulusBits} bits with no passphrase, as PEM or bare base64`,
  parse: (text: string): KeyObject | undefined => strongRsa(privateKeyIn(derOf(text))),
};

export const rsaPublicKey = {
  expected: `an RSA public key of at least ${minModulusBits} bits or its certificate, as PEM or bare base64`,
  parse(text: string): KeyObject | undefined {
    const key = derOf(text);
    // Node would derive a public key from a private one, and so hide a mix-up of the two.
    if (privateKeyIn(key)) return undefined;
    return strongRsa(
      unlessThrown(() => createPublicKey({ key, format: "der", type: "spki" })) ??
        unlessThrown(() => createPublicKey({ key, format: "der", type: "pkcs1" })) ??
        rsaCertificate.parse(text)?.publicKey,
    );
  },
};

export const rsaCertificate = {
  expected: "an RSA certificate, as PEM or bare base64",
  parse(text: string): X509Certificate | undefined {
    const certificate = unlessThrown(() => new X509Certificate(derOf(text)));
    return strongRsa(certificate?.publicKey) && certificate;
  },
};

/** Env files mangle line breaks, and PEM labels can be wrong, so only the base64 is read. */
function derOf(text: string): Buffer {
  const firstBlock = /-----BEGIN [A-Z ]+-----(.*?)-----END/s.exec(text)?.[1] ?? text;
  return Buffer.from(firstBlock.replace(/\\[rn]|\s/g, ""), "base64");
}

function privateKeyIn(key: Buffer): KeyObject | undefined {
  return (
    unlessThrown(() => createPrivateKey({ key, format: "der", type: "pkcs8" })) ??
    unlessThrown(() => createPrivateKey({ key, format: "der", type: "pkcs1" }))
  );
}

function strongRsa(key: KeyObject | undefined): KeyObject | undefined {
  const bits = key?.asymmetricKeyDetails?.modulusLength ?? 0;
  return key?.asymmetricKeyType === "rsa" && bits >= minModulusBits ? key : undefined;
}

function unlessThrown<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
