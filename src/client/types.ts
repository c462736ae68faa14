import type { components, operations, paths, webhooks } from "./api.generated.ts";

export type Method = "get" | "post" | "patch" | "delete";

/** The paths that have this method. */
export type PathOf<Verb extends Method> = {
  [Path in keyof paths]: paths[Path] extends Record<Verb, object> ? Path : never;
}[keyof paths];

export type OperationAt<Verb extends Method, Path extends PathOf<Verb>> = paths[Path][Verb];

type Json<Holder> = Holder extends { content: { "application/json": infer Value } } ? Value : never;

/** What an operation answers when it succeeds. */
export type AnswerOf<Operation> = Operation extends { responses: infer Responses }
  ? Json<Responses[keyof Responses & (200 | 201)]>
  : never;

/** One entry of what an operation lists. */
export type EntryOf<Operation> = Listed<AnswerOf<Operation>>;
type Listed<Page> = Page extends { data: (infer Entry)[]; nextCursor: unknown } ? Entry : never;

/** The paths that answer in pages. */
export type ListPath = {
  [Path in PathOf<"get">]: [EntryOf<OperationAt<"get", Path>>] extends [never] ? never : Path;
}[PathOf<"get">];

type BodyOf<Operation> = Operation extends { requestBody?: infer Body } ? Json<Body> : never;

type KeyOf<Parameters> = Parameters extends { header: object }
  ? { key: string }
  : Parameters extends { header?: never }
    ? unknown
    : { key?: string };

/** The `path`, `query`, idempotency `key` and `body` of a call, each required only if the operation requires it. */
export type InputOf<Operation> = Operation extends { parameters: infer Parameters }
  ? Omit<Parameters, "header" | "cookie"> &
      KeyOf<Parameters> &
      (Operation extends { requestBody: object }
        ? { body: BodyOf<Operation> }
        : { body?: BodyOf<Operation> })
  : never;

/** What the operation with this operationId answers, such as `Answer<"getShop">`. */
export type Answer<Id extends keyof operations> = AnswerOf<operations[Id]>;
export type Body<Id extends keyof operations> = BodyOf<operations[Id]>;

/** A schema by its name in the document, such as `Schema<"Refund">`. */
export type Schema<Name extends keyof components["schemas"]> = components["schemas"][Name];

type Kind = Campaign["kind"];
export type NewCampaign<Of extends Kind = Kind> = Extract<Schema<"NewCampaign">, { kind: Of }>;
export type Rules<Of extends Kind> = NonNullable<NewCampaign<Of>["rules"]>;

export type Campaign = Answer<"getCampaign">;
export type CampaignSummary = Answer<"listCampaigns">["data"][number];
export type Item = Campaign["items"][number];
export type Order = Answer<"placeOrder">;
export type Quote = Answer<"getQuote">;
export type Entry = Answer<"enter">;
export type EntryRequest = Body<"enter">;
export type Reminder = Answer<"getMyReminder">;
export type Bargain = Answer<"startBargain">;
export type Help = Answer<"helpBargain">;
export type Draw = Answer<"makeDraw">;

/** The body of a webhook. Its `type` tells what its `data` is. */
export type WebhookEvent<Type extends keyof webhooks = keyof webhooks> = BodyOf<
  webhooks[Type]["post"]
>;

/** The document has one shape for both, so that a refusal can name the field that is missing. */
type OrderLine = { priceType?: string } & (
  | { item: string; quantity: number; seats?: undefined }
  | { seats: string[]; item?: string; quantity?: number }
);

export type OrderRequest = Omit<Body<"placeOrder">, "lines"> & { lines: OrderLine[] };

type ServerProblem = Schema<"Problem">;

/**
 * The server's refusal, or one of two that the SDK adds. `unreachable`: no answer came from
 * Rushgate. `pending`: the order was still undecided when the SDK stopped waiting.
 */
export interface Problem extends Omit<ServerProblem, "type" | "title" | "code"> {
  readonly code: ServerProblem["code"] | "unreachable" | "pending";
  readonly retryAfterMs?: number;
}

/** Calls do not throw: a refusal is a value. */
export type Result<Data> =
  { readonly ok: true; readonly data: Data } | { readonly ok: false; readonly problem: Problem };
