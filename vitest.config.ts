import { defineConfig } from "vitest/config";

const shared = {
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000 } },
  // Files share their worker's modules, so that the server is imported once and not for each.
  isolate: false,
  setupFiles: ["test/support/restore-globals.ts"],
};

const unit = ["src/**/*.test.ts", "web/**/*.test.ts", "test/{cli,client,docs}/*.test.ts"];
const replacingModules = [
  "src/payments/provider{s,-contract}.test.ts",
  "test/client/shared-address.test.ts",
];

/** Left out of `npm test`: they start many processes, need very many trials, or mostly wait. */
const slow = [
  "src/domain/draw/odds.test.ts",
  "test/api/*-secrets.sqlite.test.ts",
  "test/api/{checklist,every-setting,imports-files,large-answers,senders}.sqlite.test.ts",
  "test/api/{cancelling-campaigns,console-sessions,model,password-guessing}.test.ts",
  "test/cli/*.test.ts",
  "test/client/{clock,waiting-room}.test.ts",
  "test/faults/{crash,drain,night-checker.sqlite,outbox,paying-crash,paying-seeded}.test.ts",
  "test/races/{control,many-campaigns,scripts-and-people.sqlite}.test.ts",
  "test/store/{audit-in-rush,audit-memory.sqlite,backup.sqlite,query-plans*}.test.ts",
  "test/store/{changing-secret,migrations,scheduled-audit,upgrade}.test.ts",
];

/** These have no SQL of their own, and nothing to do with Redis. */
const sameOnEveryStack = ["test/api/{access,everyday-mistakes,permissions,reference}.test.ts"];

/** What a stack leaves to another, except in a release. The redis stack runs on PostgreSQL too. */
const coveredElsewhere = {
  sqlite: slow,
  postgres: ["test/api/!(*.postgres).test.ts", "test/faults/paying-seeded.test.ts"],
  mariadb: sameOnEveryStack,
  redis: [...sameOnEveryStack, "test/store/!(scheduled-audit|repair|*.redis).test.ts"],
};

// One suite runs on each stack. Files named *.<stack>.test.ts run on that stack alone, and
// *.servers.test.ts on all but SQLite. The gate's contract runs once for each form of the gate.
function stack(name, isRelease) {
  const include = ["test/{api,races,faults,store}/**/*.test.ts"];
  if (name === "sqlite" || name === "redis") include.push("test/gate/*.test.ts");
  const others = Object.keys(coveredElsewhere).filter((other) => other !== name);
  if (name === "sqlite") others.push("servers");
  const exclude = others.map((other) => `**/*.${other}.test.ts`);
  if (name === "sqlite" || !isRelease) exclude.push(...coveredElsewhere[name]);
  const globalSetup = name === "sqlite" ? [] : ["test/support/start-services.ts"];
  return { test: { ...shared, name, include, exclude, globalSetup, provide: { stack: name } } };
}

export default defineConfig(({ mode }) => {
  const isRelease = mode === "release";
  return {
    test: {
      // Much of a test's time is spent waiting for a timer or a server.
      maxWorkers: 4,
      projects: [
        {
          test: { ...shared, name: "unit", include: unit, exclude: [...slow, ...replacingModules] },
        },
        { test: { ...shared, name: "mocked", include: replacingModules, isolate: true } },
        { test: { ...shared, name: "slow", include: slow } },
        ...Object.keys(coveredElsewhere).map((name) => stack(name, isRelease)),
        {
          test: {
            name: "package",
            include: ["test/package/*.test.ts"],
            exclude: isRelease ? [] : ["**/*.release.test.ts"],
            testTimeout: 900_000,
            provide: { isRelease },
          },
        },
      ],
    },
  };
});
