import { expect, test } from "vitest";
import { parseRedisGroup } from "./redis-settings.ts";
import { parseSettings } from "./settings.ts";

test("a Cluster's URL names its seeds, and one user and password for all", () => {
  expect(parseRedisGroup("rediss+cluster://shop:p%40ss%2C@one.internal,[::1]:7001/")).toMatchObject(
    {
      form: "cluster",
      isTls: true,
      username: "shop",
      password: "p@ss,",
      endpoints: [
        { host: "one.internal", port: 6379 },
        { host: "::1", port: 7001 },
      ],
    },
  );
});

test("Sentinel's names the sentinels, the primary, and maybe a database", () => {
  expect(parseRedisGroup("redis+sentinel://:a,b@one,two:5000/shop/3")).toMatchObject({
    form: "sentinel",
    isTls: false,
    password: "a,b",
    endpoints: [
      { host: "one", port: 26_379 },
      { host: "two", port: 5000 },
    ],
    name: "shop",
    db: 3,
  });
});

test.each([
  "redis://one:6379,two:6379",
  "redis+cluster://",
  "redis+cluster://one,",
  "redis+cluster://one:99999",
  "redis+cluster://one/2",
  "redis+cluster://:100%@one",
  "redis+sentinel://one,two",
])("%s is refused with the forms that work", (redisUrl) => {
  expect(() => parseSettings({ redisUrl })).toThrow(/RUSHGATE_REDIS_URL .* redis\+cluster:/);
});

test("a certificate file that is missing, or is something else, is refused", () => {
  for (const redisCaFile of ["no-such-file.pem", "package.json"]) {
    expect(() => parseSettings({ redisUrl: "rediss://one", redisCaFile })).toThrow(
      /RUSHGATE_REDIS_CA_FILE .* PEM certificates/,
    );
  }
});
