import type { Order } from "rushgate/client";
import type { Stage } from "../../../shared/task-stage.ts";
import type { Tone } from "../../ui/tone.ts";

export const stageLooks: Record<Stage, { readonly tone: Tone; readonly icon: string }> = {
  held: { tone: "wait", icon: "clock-o" },
  confirmed: { tone: "info", icon: "todo-list-o" },
  sentBack: { tone: "bad", icon: "revoke" },
  submitted: { tone: "info", icon: "eye-o" },
  fulfilled: { tone: "good", icon: "passed" },
  givenBack: { tone: "plain", icon: "close" },
  released: { tone: "plain", icon: "close" },
  lapsed: { tone: "plain", icon: "underway-o" },
  missed: { tone: "plain", icon: "underway-o" },
};

export function isUnfinished({ status }: Order): boolean {
  return status === "held" || status === "confirmed" || status === "submitted";
}
