import { expect } from "vitest";
import { kinds } from "../../src/kinds/index.ts";
import { rehearse } from "../../src/ops/rehearsal/rehearse.ts";
import { secrets, signToken } from "./api.ts";
import { stackName } from "./stack.ts";

const tablesQuery = {
  sqlite: "select name from sqlite_schema where type = 'table'",
  mariadb:
    "select table_name as name from information_schema.tables where table_schema = database()",
  postgres: "select tablename as name from pg_tables where schemaname = current_schema()",
};

export function rehearsalSteps({ api, nodes, sql }) {
  return {
    /** `as` gives the headers with which a person of that name may take part in the copy. */
    async copyOf(id) {
      const { status, body } = await api.admin("POST", `/campaigns/${id}/rehearsals`);
      expect(status, JSON.stringify(body)).toBe(201);
      const tokenOf = (sub) => signToken({ sub, tags: [body.tag], exp: Date.now() / 1000 + 3600 });
      return { ...body, as: (sub) => ({ headers: { authorization: `Bearer ${tokenOf(sub)}` } }) };
    },

    /** A whole rehearsal in this process, by a crowd that comes all at once. */
    run: (campaignId, plan, url = nodes[0].url) =>
      rehearse({
        kinds,
        target: { url, ...secrets },
        campaignId,
        plan: { shoppers: 12, seconds: 0, patience: 100, connections: 8, live: 0, ...plan },
        signal: new AbortController().signal,
        audience: { say() {}, show() {} },
      }),

    /** Every row of every table, whatever tables there are, less the traces that are meant to stay. */
    async everyRow() {
      const rows = {};
      for (const { name } of await sql(tablesQuery[stackName] ?? tablesQuery.postgres)) {
        // The key is made when it is first needed, and real campaigns are audited now and then.
        if (name === "data_key" || name === "audits") continue;
        rows[name] = (await sql(`select * from ${name}`))
          .filter(({ action }) => action !== "startRehearsal" && action !== "endRehearsal")
          .map((row) => JSON.stringify(row))
          .sort();
      }
      rows.audits = await sql(
        "select * from audits where campaign_id not in (select id from campaigns)",
      );
      return rows;
    },
  };
}

export const answersOf = ({ crowd }, name) => crowd.steps.find(({ step }) => step === name).answers;
