/** The refusal codes that all kinds share, with the message used when a rule gives none. */
const standardDetails = {
  invalid_request: "The request is not valid.",
  unauthenticated: "Send a valid token as `Authorization: Bearer <token>`.",
  forbidden: "You do not have permission to do this.",
  blocked: "You have been blocked from taking part.",
  challenge_required: "Solve a challenge, and send its solution as `Rushgate-Challenge`.",
  pass_required: "Join the waiting room, and send its pass as `Rushgate-Pass`.",
  not_eligible: "This is not open to you.",
  code_required: "This needs a code that unlocks it. Send one as `promoCode`.",
  not_found: "There is nothing at this address.",
  not_open: "The campaign has not opened yet.",
  paused: "The campaign is paused.",
  closed: "The campaign has closed.",
  limit_reached: "This would take you over the limit per person.",
  wrong_state: "The present status does not allow this.",
  wrong_amount: "The amount is not the order's amount.",
  invalid_code: "The code is unknown, has ended or has been used up.",
  stock_in_use: "That much stock is already held or sold.",
  sold_out: "There is not enough stock left.",
  all_held: "What is left is held by others, and may come back.",
  invalid_file: "The file cannot be imported.",
  too_large: "The request is too large.",
  key_reused: "This Idempotency-Key was already used with another body.",
  rate_limited: "Too many requests. Try again in a second.",
  busy: "The server is busy. Try again in a second.",
} as const;

export type SharedRefusalCode = keyof typeof standardDetails;

export const sharedRefusalCodes = Object.keys(standardDetails) as SharedRefusalCode[];

/**
 * Each kind adds its own, beside their declarations.
 * @public
 */
export interface RefusalCodes extends Record<SharedRefusalCode, unknown> {}

export type RefusalCode = keyof RefusalCodes;

export interface FieldError {
  /** In a file, as the spreadsheet numbers it. */
  readonly row?: number;
  readonly field: string;
  readonly message: string;
}

export interface Refusal {
  readonly code: RefusalCode;
  /** For a kind's own code: the shared one that it is a case of, whose status it gets. */
  readonly caseOf?: SharedRefusalCode;
  readonly detail: string;
  /** The key of the item that is short or limited. */
  readonly item?: string;
  readonly errors?: readonly FieldError[];
  /** Further members of the problem document, such as the seats that were lost. */
  readonly more?: object;
  /** Where the wait is longer than the usual second. */
  readonly retryAfterSeconds?: number;
}

export function refuse(code: SharedRefusalCode, detail: string = standardDetails[code]): Refusal {
  return { code, detail };
}

export function refuseItem(code: SharedRefusalCode, item: string): Refusal {
  return { code, detail: standardDetails[code], item };
}

/** Declares a kind's own refusals, by code. */
export function defineRefusals<Code extends RefusalCode>(
  declared: Record<Code, { readonly caseOf: SharedRefusalCode; readonly detail: string }>,
): Readonly<Record<Code, Refusal>> {
  const entries = Object.entries<object>(declared).map(([code, rest]) => [code, { code, ...rest }]);
  return Object.fromEntries(entries);
}

export function refuseFields(errors: readonly FieldError[]): Refusal {
  const detail = errors
    .slice(0, 100)
    .map(({ field, message }) => `${field} ${message}`)
    .join("; ");
  return { code: "invalid_request", detail, errors };
}

export function refuseField(field: string, message: string): Refusal {
  return refuseFields([{ field, message }]);
}

const maxRowErrors = 1000;

export function refuseRows(errors: readonly FieldError[]): Refusal {
  const sorted = [...errors].sort((first, second) => (first.row ?? 0) - (second.row ?? 0));
  const shown = sorted
    .slice(0, 3)
    .map(({ row, field, message }) => `row ${row}: ${field} ${message}`);
  const rest = errors.length > shown.length ? `; and ${errors.length - shown.length} more` : "";
  const detail = `Nothing was imported. ${shown.join("; ")}${rest}`;
  return { code: "invalid_file", detail, errors: sorted.slice(0, maxRowErrors) };
}

export function isRefusal<Other extends object>(value: Refusal | Other): value is Refusal {
  return "code" in value && "detail" in value;
}

/** Carries a refusal through calls that cannot return one, off the hot path. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.detail);
    this.refusal = refusal;
  }
}
