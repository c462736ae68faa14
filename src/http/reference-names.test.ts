import { expect, test } from "vitest";
import { nameSchemas } from "./reference-names.ts";

test("two different schemas cannot have one name", () => {
  const aLot = (type) => ({ title: "Lot", type: "object", properties: { id: { type } } });

  expect(() => nameSchemas({ paths: [aLot("string"), aLot("integer")] })).toThrow("named Lot");
});
