import { anyText, baseUrl, oneOf, wholeNumber } from "./setting-formats.ts";

export const challengeSettings = {
  signInChallenge: {
    description:
      "when sending a sign-in code needs a challenge: when_crowded, on_signals, always or off",
    fallback: "when_crowded",
    ...oneOf("when_crowded", "off", "on_signals", "always"),
  },
  challengeWork: {
    description: "the most hashes that a proof of work takes",
    fallback: "100000",
    ...wholeNumber(2, 10_000_000),
  },
  geetestId: {
    description: "a GeeTest v4 captcha_id, to use its slider in place of proof of work",
    ...anyText,
  },
  geetestKey: { description: "its captcha_key", ...anyText },
  geetestUrl: {
    description: "another address for GeeTest's API",
    fallback: "https://gcaptcha4.geetest.com",
    ...baseUrl("https://gcaptcha4.geetest.com"),
  },
};
