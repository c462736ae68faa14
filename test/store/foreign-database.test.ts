import { expect, test } from "vitest";
import { siteForTest } from "../support/sites.ts";

test.each(["items", "migrations"])(
  "a database with another application's %s table is refused, and left alone",
  async (table) => {
    const site = await siteForTest();
    await site.sql(`create table ${table} (id integer)`);

    await expect(site.startNode()).rejects.toThrow(`already has a table named ${table}`);

    await expect(site.sql("select * from campaigns")).rejects.toThrow(/campaigns/);
  },
);
