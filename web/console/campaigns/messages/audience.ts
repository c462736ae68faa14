import type { Answer } from "rushgate/client";
import { count } from "../../../shared/format.ts";
import { t } from "../../messages/translate.ts";

type Audience = Answer<"getAudience">;

export function reachesNobody(audience: Audience | undefined): boolean {
  return audience !== undefined && audience.email + audience.phone === 0;
}

export function describeAudience({ email, phone, unreachable }: Audience): string {
  return t("holders.audience", {
    email: count(email),
    phone: count(phone),
    unreachable: count(unreachable),
  });
}
