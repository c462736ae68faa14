import { expect, test } from "vitest";
import { parseSettings } from "./settings.ts";

test.each([
  ["redis://one?ssl=true", "ssl"],
  ["rediss://one?tls=", "tls"],
  ["rediss://one/0?ssl_cert_reqs=none", "ssl_cert_reqs"],
  ["redis://one?autoResendUnfulfilledCommands=false", "autoResendUnfulfilledCommands"],
  ["redis+cluster://one,two?tls=true", "tls"],
  ["redis+sentinel://one/shop?db=2", "db"],
])("%s is refused by name", (redisUrl, name) => {
  expect(() => parseSettings({ redisUrl })).toThrow(
    `RUSHGATE_REDIS_URL has the parameter ${name},`,
  );
});

test("one Redis server may have its database, user and address family as parameters", () => {
  const redisUrl = "rediss://one?db=2&username=shop&password=p&family=6";

  expect(parseSettings({ redisUrl })).toMatchObject({ redisUrl });
});
