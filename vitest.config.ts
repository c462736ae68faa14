import { resolve } from "node:path";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

const shared = {
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000 } },
  // Files share their worker's modules, so that the server is imported once and not for each.
  isolate: false,
  setupFiles: ["test/support/restore-globals.ts"],
};

/** Tests of a running server load the last build as it is, which is far quicker than transforming the source. */
function onBuild(test, find = /^(?:\.\.\/)+src\/(.*)\.ts$/) {
  const alias = [{ find, replacement: `${resolve("dist")}/$1.js` }];
  return {
    resolve: { alias },
    test: { ...shared, ...test, server: { deps: { external: [/\/dist\//] } } },
  };
}

const unit = ["src/**/*.test.ts", "web/**/*.test.ts"];
const replacingModules = ["src/payments/provider{s,-contract}.test.ts"];
/** A module can be replaced only in the source, so these take the SDK from there. */
const replacingSdkModules = ["test/client/shared-address.test.ts"];
const allButSdk = /^(?:\.\.\/)+src\/(?!client\/)(.*)\.ts$/;

/** Left out of `npm test`: they start many processes, need a program or very many trials, or mostly wait. */
const slow = [
  "src/kinds/draw/rules/odds.test.ts",
  "test/api/*-secrets.sqlite.test.ts",
  "test/api/ticket-pdf.sqlite.test.ts",
  "test/api/{checklist,every-setting,imports-files,large-answers,senders}.sqlite.test.ts",
  "test/api/{cancelling-campaigns,console-sessions,model,password-guessing}.test.ts",
  "test/cli/*.test.ts",
  "test/client/{clock,waiting-room}.test.ts",
  "test/faults/{crash,drain,chaos-checker.sqlite,outbox,paying-crash,paying-seeded}.test.ts",
  "test/races/{control,many-campaigns,scripts-and-people.sqlite}.test.ts",
  "test/store/{audit-in-rush,audit-memory.sqlite,backup.sqlite,query-plans*}.test.ts",
  "test/store/{changing-secret,migrations,scheduled-audit,upgrade}.test.ts",
];

const api = (names) => names.split(/\s+/).map((name) => `test/api/${name}.test.ts`);

/** Other files send every statement that these do, and Redis has no part in what they test. */
const sameOnEveryStack =
  api(`access built-in-shoppers campaigns confirming everyday-mistakes imports
  items listed-offers model notices password-guessing pictures records reference settling-orders
  shop-profile tasks-seeded tickets-named`);
/** The same, but Redis has a part in these. */
const sameOnEveryDatabase =
  api(`activity live-updates metrics placing-orders public-reads rate-limits
  tasks-news untrusted-proxy`);
const seededPayments = "test/faults/paying-seeded.test.ts";
const seededRushes = "test/races/scripts-and-people.sqlite.test.ts";

/** What a stack leaves to another, except in a release. The redis stack runs on PostgreSQL too. */
const coveredElsewhere = {
  sqlite: [...slow, ...replacingSdkModules],
  postgres: [
    "test/{api,races,faults}/!(*.postgres|*.servers|paying-seeded).test.ts",
    "test/store/scheduled-audit.test.ts",
  ],
  mariadb: [...sameOnEveryStack, ...sameOnEveryDatabase, seededPayments],
  redis: [
    ...sameOnEveryStack,
    seededPayments,
    "test/store/!(scheduled-audit|repair|*.redis).test.ts",
  ],
};

// One suite runs on each stack. Files named *.<stack>.test.ts run on that stack alone, and
// *.servers.test.ts on all but SQLite. The gate's contract runs once for each form of the gate.
function stack(name, isRelease) {
  const include = ["test/{api,races,faults,store}/**/*.test.ts"];
  if (name === "sqlite" || name === "redis") include.push("test/gate/*.test.ts");
  if (name === "sqlite") include.push("test/{client,docs}/*.test.ts");
  const others = Object.keys(coveredElsewhere).filter((other) => other !== name);
  if (name === "sqlite") others.push("servers");
  const exclude = others.map((other) => `**/*.${other}.test.ts`);
  if (name === "sqlite" || !isRelease) exclude.push(...coveredElsewhere[name]);
  const globalSetup = name === "sqlite" ? [] : ["test/support/start-services.ts"];
  return onBuild({ name, include, exclude, globalSetup, provide: { stack: name } });
}

/** Small files that take long. Vitest would begin them last, and then wait for them with idle cores. */
const longest =
  /scripts-and-people|paying-seeded|redis-forms|upgrade\.test|shared-address|refund-providers|notices\.test|client\/(live|waiting-room)|races\/control|cli\/(serve|rehearse)/;

class LongestFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) => Number(longest.test(moduleId));
    // Workers are kept only from one file to the next of the same project.
    return (await super.sort(files)).sort(
      (one, other) =>
        one.project.name.localeCompare(other.project.name) || isLong(other) - isLong(one),
    );
  }
}

export default defineConfig(({ mode }) => {
  const isRelease = mode === "release";
  return {
    test: {
      // Much of a test's time is spent waiting for a timer or a server.
      maxWorkers: 4,
      provide: { isRelease },
      sequence: { sequencer: LongestFirst },
      projects: [
        {
          test: { ...shared, name: "unit", include: unit, exclude: [...slow, ...replacingModules] },
        },
        { test: { ...shared, name: "mocked", include: replacingModules, isolate: true } },
        onBuild({ name: "mocked-sdk", include: replacingSdkModules, isolate: true }, allButSdk),
        onBuild({
          name: "slow",
          include: slow,
          exclude: isRelease ? [] : [seededPayments, seededRushes],
        }),
        ...Object.keys(coveredElsewhere).map((name) => stack(name, isRelease)),
        {
          test: {
            name: "package",
            include: ["test/package/*.test.ts"],
            exclude: isRelease ? [] : ["**/*.release.test.ts"],
            testTimeout: 900_000,
          },
        },
      ],
    },
  };
});
