import { expect, test } from "vitest";
import { renderReport } from "../../src/ops/rehearsal/report/page.ts";
import { warningsOf } from "../../src/ops/rehearsal/report/warnings.ts";

const sample = (second, busyShare = 0.3) => ({
  atMs: second * 1000,
  answersPerSecond: 900,
  latency: { p50Ms: 2, p99Ms: 40 },
  busyShare,
});

const step = (name, requests, more) => ({
  step: name,
  requests,
  final: requests,
  p50Ms: 2,
  p99Ms: 40,
  maxMs: 600,
  answers: { 201: requests },
  ...more,
});

function findings({ action, crowd, ...rest } = {}) {
  return {
    campaign: { id: "c1", title: "A sale", kind: "sale" },
    url: "http://127.0.0.1:3000",
    startedAt: new Date(0),
    plan: { shoppers: 10_000, seconds: 4, patience: 120, connections: 256, live: 0 },
    changes: [],
    stock: { total: 5, sold: 5 },
    audit: { ok: true, problems: [] },
    crowd: {
      ending: "finished",
      durationMs: 4000,
      cpuMs: 2000,
      arrived: 10_000,
      leftInLine: 0,
      wasHeldBack: false,
      steps: [step("read", 1_000_000), step("action", 10_000, action)],
      samples: [1, 2, 3, 4].map((second) => sample(second)),
      queuedP99Ms: 0,
      lastTakenMs: 100,
      lastSoldMs: 120,
      live: { opened: 0, refused: 0, dropped: 0, messages: 0 },
      ...crowd,
    },
    ...rest,
  };
}

test("exactly 99.9% and 500 ms bring no warning", () => {
  const met = findings({ action: { final: 9990, p99Ms: 500 } });

  expect(warningsOf(met)).toEqual([]);
  expect(renderReport(met)).toContain("No warnings");
});

test.each([
  [{ action: { final: 9989 } }, "Taking part: 99.89% of requests got a final answer"],
  [{ action: { p99Ms: 500.2 } }, "Taking part: p99 is 501 ms"],
  [{ action: { answers: { "403 blocked": 10_000 } } }, "were answered 403 blocked"],
  [{ action: { p99Ms: 900 }, crowd: { queuedP99Ms: 800 } }, "raise --connections"],
  [{ crowd: { samples: [sample(1), sample(2, 1), sample(3, 1)] } }, "generator was a bottleneck"],
  [{ action: { p99Ms: 900 } }, "took 50% of a core"],
  [{ crowd: { wasHeldBack: true } }, "held new ones back"],
])("%j is warned of, however well the reads went", (terms, warning) => {
  const report = renderReport(findings(terms));

  expect(report).toContain(warning);
  expect(report).not.toContain("No warnings");
});

test("stock that is left gives no time to sell out", () => {
  expect(renderReport(findings({ stock: { total: 5, sold: 4 } }))).toMatch(/not sold out.*4 of 5/);
});

test("whatever the server says stays text, and the page loads nothing", () => {
  const text = `</title><img src="x" onerror='go()'>&amp;`;

  const report = renderReport(
    findings({
      campaign: { id: text, title: text, kind: text },
      changes: [text],
      audit: { ok: false, problems: [text] },
      action: { answers: { [text]: 1 } },
    }),
  );

  expect(report).toContain(
    "<bdi>&#60;/title&#62;&#60;img src=&#34;x&#34; onerror=&#39;go()&#39;&#62;&#38;amp;</bdi>",
  );
  expect(report).not.toMatch(/<(img|script|link|iframe)|href=|url\(|@import/);
});

test("a run that was stopped at once still makes a page", () => {
  const crowd = { ending: "stopped", durationMs: 0.1, arrived: 0, steps: [], samples: [] };

  const report = renderReport(findings({ crowd, stock: undefined, audit: undefined }));

  expect(report).toContain("The audit was not run");
  expect(report).not.toMatch(/NaN|Infinity|undefined/);
});
