import { expect, test } from "vitest";
import { readTokenContact } from "./contacts.ts";

const [email, phone] = ["ann@example.com", "+8613800138000"];

test.each([
  [
    { email: " Ann@Example.com", phone: "138 0013 8000", locale: "zh_TW" },
    { email, phone, language: "zh-CN" },
  ],
  [
    { email, locale: "fr-FR" },
    { email, language: "en" },
  ],
  [{ email, phone: "+85251234567", locale: "<b>" }, { email }],
  [{ email: "ann@example.com\r\nBcc: bob@example.com", phone }, { phone }],
  [{ email: phone, phone: email }, undefined],
  [{ email: [email], phone: null }, undefined],
  [{ locale: "en" }, undefined],
])("the claims %j give %j", (claims, contact) => {
  expect(readTokenContact(claims, ["CN"])).toEqual(contact);
});
