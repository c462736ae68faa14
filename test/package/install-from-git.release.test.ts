import { test } from "vitest";
import {
  aProject,
  checkout,
  expectClientToImportAndTypeCheck,
  expectDemoToTakeAnOrder,
  install,
} from "../support/installing.ts";

test("installed from a git URL, the demo runs and takes an order", async () => {
  const project = aProject();

  await install(project, `git+${checkout.href.replace(/\/$/, "")}`);

  await expectDemoToTakeAnOrder(project);
  await expectClientToImportAndTypeCheck(project);
});
