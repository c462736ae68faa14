import { defineConfig } from "vitest/config";

const slow = {
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000 } },
};

const unit = ["src/**/*.test.ts", "web/**/*.test.ts", "test/{cli,client,docs}/*.test.ts"];

const stacks = ["sqlite", "postgres", "mariadb", "redis"];

// One suite runs on each stack. Files named *.<stack>.test.ts run on that stack alone, and
// *.servers.test.ts on all but SQLite. The gate's contract runs once for each form of the gate.
function stack(name) {
  const include = ["test/{api,races,faults,store}/**/*.test.ts"];
  if (name === "sqlite" || name === "redis") include.push("test/gate/*.test.ts");
  const others = stacks.filter((other) => other !== name);
  if (name === "sqlite") others.push("servers");
  const exclude = others.map((other) => `**/*.${other}.test.ts`);
  const globalSetup = name === "sqlite" ? [] : ["test/support/start-services.ts"];
  return { test: { ...slow, name, include, exclude, globalSetup, provide: { stack: name } } };
}

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      { test: { ...slow, name: "unit", include: unit } },
      ...stacks.map(stack),
      { test: { name: "package", include: ["test/package/*.test.ts"], testTimeout: 900_000 } },
    ],
  },
});
