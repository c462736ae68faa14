// The folders of src/, lowest first. Each may import only from those before it.
const layers = [
  "core",
  "runtime",
  "store",
  "engine",
  "schemas",
  "notify",
  "access",
  "payments",
  "sheets",
  "http",
  "ops",
  "selling",
  "kinds",
  "threads",
  "cli",
];

const rule = (name, from, to) => ({ name, severity: "error", from, to });
// Hashes are pure functions.
const hashes = "^(node:)?crypto$";
const tests = "\\.test\\.ts$";

module.exports = {
  forbidden: [
    ...layers.map((layer, index) =>
      rule(
        `${layer}-imports-downwards`,
        { path: `^src/${layer}/` },
        {
          path: "^src/",
          // Threads and commands start a node, and a rehearsal's crowd is a client.
          pathNot: [
            `^src/(${layers.slice(0, index + 1).join("|")})/`,
            ...(index >= layers.indexOf("threads") ? ["^src/[^/]+$"] : []),
            ...(index >= layers.indexOf("ops") ? ["^src/client/"] : []),
          ],
        },
      ),
    ),
    rule(
      "every-folder-is-a-layer",
      { path: "^src/[^/]+/", pathNot: `^src/(${layers.join("|")}|client)/` },
      {},
    ),
    rule(
      "the-sdk-stands-alone",
      { path: "^src/client/" },
      { path: "^src/", pathNot: "^src/client/" },
    ),
    rule(
      "only-the-registry-imports-a-kind",
      { path: "^src/", pathNot: "^src/kinds/" },
      { path: "^src/kinds/[^/]+/" },
    ),
    rule(
      "a-kind-imports-no-other",
      { path: "^src/kinds/([^/]+)/" },
      { path: "^src/kinds/", pathNot: "^src/kinds/$1/" },
    ),
    rule("the-core-is-pure", { path: "^src/core/" }, { pathNot: ["^src/core/", hashes] }),
    rule(
      "rules-are-pure",
      { path: "^src/kinds/([^/]+)/rules/" },
      {
        pathNot: ["^src/core/", "^src/selling/rules/", "^src/kinds/$1/(rules/|types.ts)", hashes],
      },
    ),
    rule(
      "selling-rules-are-pure",
      { path: "^src/selling/rules/" },
      { pathNot: ["^src/core/", "^src/selling/rules/", "^(node:)?crypto$"] },
    ),
  ],
  options: {
    // Type-only imports count too.
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    exclude: { path: tests },
  },
};
