export type Tone = "good" | "wait" | "bad" | "info" | "plain";

const variables: Record<Tone, readonly [text: string, fill: string]> = {
  good: ["--good", "--good-tint"],
  wait: ["--wait", "--wait-tint"],
  bad: ["--brand", "--brand-tint"],
  info: ["--info", "--info-tint"],
  plain: ["--muted", "--line"],
};

/** A pair of colours with enough contrast for small text. */
export function coloursOf(tone: Tone): { color: string; background: string } {
  const [text, fill] = variables[tone];
  return { color: `var(${text})`, background: `var(${fill})` };
}
