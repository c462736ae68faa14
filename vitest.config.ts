import { defineConfig } from "vitest/config";

const slow = { testTimeout: 120_000, hookTimeout: 120_000 };
const everyStack = ["test/{api,races,faults,store}/**/*.test.ts"];

// One suite runs on each stack. Files named *.<stack>.test.ts run on that stack alone.
function stack(name, others) {
  const exclude = others.map((other) => `**/*.${other}.test.ts`);
  const globalSetup = name === "sqlite" ? [] : ["test/support/start-services.ts"];
  return {
    test: { ...slow, name, include: everyStack, exclude, globalSetup, provide: { stack: name } },
  };
}

const stacks = ["sqlite", "postgres", "mariadb", "redis"];

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      { test: { ...slow, name: "unit", include: ["src/**/*.test.ts", "test/cli/*.test.ts"] } },
      ...stacks.map((name) =>
        stack(
          name,
          stacks.filter((other) => other !== name),
        ),
      ),
      { test: { name: "package", include: ["test/package/*.test.ts"], testTimeout: 900_000 } },
    ],
  },
});
