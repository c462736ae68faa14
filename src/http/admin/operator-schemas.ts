import Type, { type Static } from "typebox";
import { isUsername, type Operator } from "../../access/identity/operators.ts";
import { minPasswordLength } from "../../access/identity/passwords.ts";
import { type Permission, sharedPermissions, sharedRoles } from "../../core/permissions.ts";
import { checked, InstantOut, iso, named, nullable, orNull, text } from "../../schemas/fields.ts";
import { kindChoice } from "../../schemas/kind-slots.ts";

export const Username = checked(
  text(1, 200, { description: "Case does not matter." }),
  isUsername,
  "must be 2 to 64 letters, digits or . _ @ + -",
);
export const OperatorName = text(1, 100);
export const NewPassword = text(minPasswordLength, 200);
export const TypedPassword = text(1, 200);

export const RoleName = kindChoice("role", sharedRoles);
export const PermissionName = kindChoice<Permission>("permission", sharedPermissions);

export const CampaignIdsIn = orNull(Type.Array(text(1, 64), { minItems: 1, maxItems: 200 }), {
  description: "Limits venue staff, such as the role `door`, to these campaigns. Null is all.",
});

export const OperatorOut = named("Operator", {
  id: Type.String(),
  username: Type.String(),
  name: Type.String(),
  role: RoleName,
  campaignIds: nullable(Type.Array(Type.String())),
  disabled: Type.Boolean(),
  createdAt: InstantOut,
});

export function presentOperator(operator: Operator): Static<typeof OperatorOut> {
  return {
    ...operator,
    campaignIds: operator.campaignIds && [...operator.campaignIds],
    createdAt: iso(operator.createdAt),
  };
}
