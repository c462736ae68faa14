import ipaddr from "ipaddr.js";

export const minSecretLength = 32;

export interface Setting<Value> {
  readonly description: string;
  /** Completes "… must be", which is all that an error says: the value itself may be a secret. */
  readonly expected: string;
  readonly fallback?: string;
  parse(text: string): Value | undefined;
}

type Format<Value> = Pick<Setting<Value>, "expected" | "parse">;

export function wholeNumber(min: number, max: number): Format<number> {
  return {
    expected: `a whole number from ${min} to ${max}`,
    parse: (text) => (/^\d+$/.test(text) && +text >= min && +text <= max ? +text : undefined),
  };
}

export function oneOf<const Choice extends string>(...choices: Choice[]): Format<Choice> {
  return {
    expected: `one of ${choices.join(", ")}`,
    parse: (text) => choices.find((choice) => choice === text),
  };
}

export function url(protocols: string[], example: string): Format<string> {
  return {
    expected: `a URL such as ${example}, with any % / # or ? in a password percent-encoded`,
    parse: (text) =>
      protocols.some((protocol) => text.startsWith(`${protocol}://`)) && isDecodable(text)
        ? text
        : undefined,
  };
}

function isDecodable(text: string): boolean {
  try {
    return Boolean(decodeURIComponent(new URL(text).href));
  } catch {
    return false;
  }
}

export const secret: Format<string> = {
  expected: `at least ${minSecretLength} characters long. Leave it unset to have one generated`,
  parse: (text) => (text.length >= minSecretLength ? text : undefined),
};

export const addressRanges = listOf(
  "IP addresses or ranges, such as 127.0.0.1,10.0.0.0/8. Name your proxies: /0 would let anyone forge an address",
  (text) =>
    /[.:]/.test(text) && !/\/0+$/.test(text) && (ipaddr.isValid(text) || ipaddr.isValidCIDR(text))
      ? text
      : undefined,
);

/** A URL that paths are added to. */
export function baseUrl(example: string): Format<string> {
  const format = url(["http", "https"], example);
  return { ...format, parse: (text) => format.parse(text)?.replace(/\/+$/, "") };
}

export const anyText: Format<string> = { expected: "text", parse: (text) => text };

export function listOf<Entry>(
  entries: string,
  parse: (text: string) => Entry | undefined,
): Format<Entry[]> {
  return {
    expected: `a comma-separated list of ${entries}`,
    parse(text) {
      const list = text.split(",").map((entry) => parse(entry.trim()));
      return list.every((entry) => entry !== undefined) ? list : undefined;
    },
  };
}

export const origins = listOf("origins, such as https://www.example.com", (text) =>
  /^https?:\/\/[^/*]+\/?$/.test(text) && URL.canParse(text) ? new URL(text).origin : undefined,
);
