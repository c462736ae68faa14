import type { Order } from "rushgate/client";
import type { Tone } from "../ui/tone.ts";

export const statusTones: Record<Order["status"], Tone> = {
  held: "wait",
  confirmed: "good",
  submitted: "info",
  fulfilled: "good",
  cancelled: "plain",
  expired: "plain",
  refunded: "info",
};
