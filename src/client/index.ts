export { RushgateClient } from "./client.ts";
export type { Hall, HallWatch } from "./hall-watch.ts";
export type { ClientOptions } from "./options.ts";
export type { OrderOptions, RevisableOptions } from "./ordering.ts";
export type { Wait } from "./requests.ts";
export type { Storage } from "./storage.ts";
export { type OpenSocket, standardSocket, type Transport } from "./transport.ts";
export type { RoomWatch, Turn } from "./turn.ts";
export type {
  Answer,
  Bargain,
  Body,
  Campaign,
  CampaignSummary,
  Draw,
  Entry,
  EntryRequest,
  Help,
  Item,
  NewCampaign,
  Order,
  OrderRequest,
  Problem,
  Quote,
  Reminder,
  Result,
  Rules,
  Schema,
  WebhookEvent,
} from "./types.ts";
