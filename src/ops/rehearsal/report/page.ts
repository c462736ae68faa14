import { type CrowdFigures, type Findings, type Latency, stepNames } from "../figures.ts";
import { targets } from "../limits.ts";
import { chart, type Series } from "./chart.ts";
import { html, type Markup, table } from "./markup.ts";
import { styles } from "./styles.ts";
import { headlinesOf } from "./summary.ts";
import { warningsOf } from "./warnings.ts";
import { count, milliseconds, seconds, share } from "./wording.ts";

/** One file, with no script and nothing from elsewhere, so that it can be mailed or kept. */
export function renderReport(findings: Findings): string {
  const { campaign, url, startedAt, plan, crowd } = findings;
  const headlines = headlinesOf(findings).map(
    ({ label, value, detail }) =>
      html`<div><dt>${label}</dt><dd>${value}</dd><dd>${detail}</dd></div>`,
  );
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Rehearsal of ${campaign.title}</title>
${styles}
</head>
<body><main>
<h1>Rehearsal of <bdi>${campaign.title}</bdi></h1>
<p class="soft">${count(plan.shoppers)} shoppers in ${plan.seconds} s, on up to ${count(plan.connections)} connections.
Campaign ${campaign.id} (${campaign.kind}) at ${url}, ${startedAt.toISOString().slice(0, 19).replace("T", " ")} UTC.</p>
${verdicts(findings)}
<dl>${headlines}</dl>
${overTime(crowd)}
${byStep(crowd)}
${method(findings)}
</main></body>
</html>
`.markup;
}

function list(items: readonly string[]): Markup {
  return html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}

function verdicts(findings: Findings): Markup {
  const { audit } = findings;
  const warnings = warningsOf(findings);
  if (audit?.ok && warnings.length === 0) {
    return html`<section class="verdict"><h2>No warnings</h2><p>In every step, at least
${share(targets.finalShare, 1)} of requests got a final answer, and p99 was within ${targets.p99Ms} ms.</p></section>`;
  }
  return html`${!audit && html`<section class="verdict warned"><h2>The audit was not run</h2></section>`}
${audit?.ok === false && html`<section class="verdict failed"><h2>The audit failed</h2>${list(audit.problems)}</section>`}
${warnings.length > 0 && html`<section class="verdict warned"><h2>Warnings</h2>${list(warnings)}</section>`}`;
}

function overTime({ samples, durationMs }: CrowdFigures): Markup {
  const latencies = (field: keyof Latency): Series["points"] =>
    samples.flatMap(({ atMs, latency }) =>
      latency ? [[atMs / 1000, latency[field]] as const] : [],
    );
  const highest = (points: Series["points"]): number =>
    Math.max(0, ...points.map(([, value]) => value));
  const rates = samples.map(
    ({ atMs, answersPerSecond }) => [atMs / 1000, answersPerSecond] as const,
  );
  const p99 = latencies("p99Ms");
  const limit: Series = {
    name: `${targets.p99Ms} ms`,
    look: "limit",
    points: [0, durationMs / 1000].map((at) => [at, targets.p99Ms]),
  };
  const rows = samples.map(({ atMs, answersPerSecond, latency, busyShare }) => [
    seconds(atMs),
    count(answersPerSecond),
    latency ? milliseconds(latency.p50Ms) : "none",
    latency ? milliseconds(latency.p99Ms) : "none",
    `${count(busyShare * 100)}%`,
  ]);
  return html`<h2>Rate over time</h2>
${chart(`Answers a second over time, ${count(highest(rates))} at the most.`, [
  { name: "answers a second", look: "main", points: rates },
])}
<h2>Latency over time, in milliseconds</h2>
${chart(`p50 and p99 over time. The highest p99 is ${milliseconds(highest(p99))}.`, [
  { name: "p99 of all requests", look: "main", points: p99 },
  { name: "p50", look: "second", points: latencies("p50Ms") },
  // The target is left out when it is far above the lines, since it would flatten them.
  ...(highest(p99) > targets.p99Ms / 2 ? [limit] : []),
])}
<details><summary>Both charts as a table</summary>
${table("Each interval", ["Up to", "Answers a second", "p50", "p99", "Generator busy"], rows)}</details>`;
}

function byStep({ steps, live }: CrowdFigures): Markup {
  const requests = steps.map(({ step, requests, final, p50Ms, p99Ms, maxMs }) => [
    stepNames[step],
    count(requests),
    share(final, requests),
    ...[p50Ms, p99Ms, maxMs].map(milliseconds),
  ]);
  const codes = [...new Set(steps.flatMap(({ answers }) => Object.keys(answers)))].sort();
  const answers = codes.map((code) => [
    code,
    ...steps.map((step) => count(step.answers[code] ?? 0)),
  ]);
  return html`<h2>Requests by step</h2>
${table("Requests by step", ["Step", "Requests", "Final answers", "p50", "p99", "Slowest"], requests)}
<h2>Answers by code</h2>
${table("Answers by code", ["Answer", ...steps.map(({ step }) => stepNames[step])], answers)}
<h2>Live connections</h2>
<p>${count(live.opened)} opened, ${count(live.refused)} refused and ${count(live.dropped)} dropped.
They received ${count(live.messages)} messages.</p>`;
}

function method({ changes, crowd }: Findings): Markup {
  return html`<h2>How the copy differed</h2>
${list([
  "It had its whole stock, opened at once, sent no webhook, mail or SMS, and took no payment.",
  "The whole crowd came from one address. Limits on people and devices held.",
  ...changes,
])}
<h2>What was measured</h2>
${list([
  "Shoppers came by the clock, however the server was doing. Each read the page's data, took part once, and confirmed a win. Scripts, pictures and seat layouts were not fetched.",
  `Latency runs from when a request was due until its final answer, or until it was given up. It includes resends, the pauses between them, and the wait for one of the generator's connections, which was ${milliseconds(crowd.queuedP99Ms)} at p99. Standing in a waiting room is not latency.`,
  "A final answer is a success, or a refusal such as sold_out. After 202, 429, 5xx or no answer, a request was sent again as the SDK would. It counts as one request, and each of its answers is counted by code.",
])}`;
}
