import { html } from "./markup.ts";

export const styles = html`<style>
:root { color-scheme: light dark; --ink: #1b1f24; --soft: #555e68; --paper: #fff; --card: #f3f5f7; --rule: #d5dae0;
  --main: #0b5cad; --second: #1a7f4b; --bad: #b3261e; --warn: #8a5a00; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e8ebee; --soft: #a9b2bc; --paper: #14171a; --card: #20252a; --rule: #3a424a;
    --main: #7ab8ff; --second: #6fd39c; --bad: #ff9a91; --warn: #f0c05a; }
}
body { margin: 0; background: var(--paper); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; }
main { max-width: 58rem; margin: auto; padding: 1.5rem 1rem 3rem; }
h1 { margin: 0; font-size: 1.7rem; line-height: 1.25; }
h1, p, li { overflow-wrap: anywhere; }
h2 { margin: 2rem 0 .5rem; font-size: 1.2rem; }
.soft, dt, dd + dd { color: var(--soft); }
.verdict { margin: 1rem 0; padding: .75rem 1rem; background: var(--card); border-left: 6px solid var(--second); }
.verdict h2, .verdict p { margin: 0; }
.verdict ul { margin: .25rem 0 0; padding-left: 1.25rem; }
.warned { border-color: var(--warn); }
.failed { border-color: var(--bad); }
dl { display: grid; grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr)); gap: .75rem; }
dl div { padding: .75rem; background: var(--card); }
dd { margin: 0; font-size: 1.45rem; font-weight: 600; }
dt, dd + dd { font-size: .875rem; font-weight: 400; }
.wide { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .35rem .6rem; border-bottom: 1px solid var(--rule); text-align: right; white-space: nowrap; }
th:first-child { text-align: left; }
tbody th { font-weight: 400; }
summary { margin-top: 1rem; cursor: pointer; }
.legend { display: flex; flex-wrap: wrap; gap: 0 1.25rem; margin: 0; padding: 0; list-style: none; }
.chart { display: block; width: 100%; min-width: 44rem; }
.chart text { fill: var(--soft); font-size: 13px; }
.grid { stroke: var(--rule); }
.line { fill: none; stroke: var(--main); stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
.second { stroke: var(--second); stroke-dasharray: 7 5; }
.limit { stroke: var(--bad); stroke-dasharray: 1 5; }
</style>`;
