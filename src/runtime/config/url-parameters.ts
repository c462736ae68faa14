import { SetupError } from "./setup-error.ts";

/**
 * The parameters of a setting's URL, by name. Any but the known ones is refused, because drivers
 * skip what they do not know, and a misspelt demand for TLS would then connect in clear text.
 */
export function readUrlParameters<const Name extends string>(
  variable: string,
  url: string,
  known: readonly Name[],
  normalise = (name: string): string => name,
): Partial<Record<Name, string>> {
  const query = /\?(.*)/s.exec(url)?.[1] ?? "";
  const parameters: Partial<Record<Name, string>> = {};
  // A plus sign stands for a space only in web forms.
  for (const [given, value] of new URLSearchParams(query.replaceAll("+", "%2B"))) {
    const name = known.find((each) => each === normalise(given));
    if (name === undefined) {
      // What comes before an @ is the end of a password that has a bare ? in it.
      throw new SetupError(
        `${variable} has the parameter ${given.replace(/.*@/s, "…@")}, which Rushgate does not ` +
          `support. It takes ${known.join(", ") || "none in this form"}. ` +
          "docs/connections.md says how to ask for TLS.",
      );
    }
    if (name in parameters || value === "") {
      throw new SetupError(`${variable} must give ${name} once, and with a value.`);
    }
    parameters[name] = value;
  }
  return parameters;
}
