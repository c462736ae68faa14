import Type, { type Static } from "typebox";
import { defaultRoomTerms, type FairnessTerms, roomStates, subjects } from "../core/fairness.ts";
import { maxStock } from "../core/item.ts";
import { choice, InstantIn, integer, named, namedFields, nullable, text } from "./fields.ts";
import { kindChoice } from "./kind-slots.ts";

const { passSeconds, passesPerUnit, headStartSeconds } = defaultRoomTerms;

/** What shoppers are shown. Each is null unless set. */
export const publicFairnessFields = {
  waitingRoom: nullable(
    namedFields("WaitingRoom", {
      admitPerSecond: integer(1, 1_000_000),
      passSeconds: Type.Optional(
        integer(1, 3600, { description: `How long a pass lasts. ${passSeconds} by default.` }),
      ),
      passesPerUnit: Type.Optional(
        Type.Number({
          minimum: 0.01,
          maximum: 1000,
          description: `The most unused passes for each available unit. ${passesPerUnit} by default.`,
        }),
      ),
      headStartSeconds: Type.Optional(
        integer(0, 3600, {
          description: `A pass counts as new for this long, and no more new ones go out than there are units. ${headStartSeconds} by default.`,
        }),
      ),
    }),
  ),
  eligibility: nullable(
    namedFields("Eligibility", {
      tags: Type.Optional(
        Type.Array(text(1, 64), {
          minItems: 1,
          maxItems: 20,
          description: "A token needs one of them.",
        }),
      ),
      minLevel: Type.Optional(integer(-maxStock, maxStock)),
      until: Type.Optional(InstantIn),
    }),
  ),
};

export const privateFairnessFields = {
  challenge: nullable(
    namedFields("Challenge", {
      when: choice(["always", "on_signals"]),
      actions: Type.Optional(
        Type.Array(kindChoice("action", ["join"]), {
          minItems: 1,
          maxItems: 20,
          description: "All by default.",
        }),
      ),
    }),
  ),
  rateRules: Type.Array(
    namedFields("RateRule", {
      action: kindChoice("action", ["read"]),
      subject: choice(subjects),
      count: integer(1, 10_000),
      seconds: integer(1, 86_400),
    }),
    { maxItems: 20 },
  ),
  caps: nullable(
    namedFields("Caps", {
      perDevice: Type.Optional(integer(1, maxStock)),
      perAddress: Type.Optional(integer(1, maxStock)),
    }),
  ),
};

export const fairnessEditFields = Type.Partial(
  Type.Object({ ...publicFairnessFields, ...privateFairnessFields }),
).properties;

export function toRoomTerms(
  given: Static<typeof publicFairnessFields.waitingRoom>,
): FairnessTerms["waitingRoom"] {
  return given && { ...defaultRoomTerms, ...given };
}

export const RoomOut = named("Room", {
  state: choice(roomStates),
  admitPerSecond: Type.Integer(),
  begunAt: Type.Integer({
    description: "If this changes, the line was lost: show your place again.",
  }),
  waiting: Type.Integer(),
  admitted: Type.Integer(),
  passesOut: Type.Integer({ description: "Unused ones." }),
  calledTo: Type.Integer({
    description: "Once your `rank` is at most this, look again every second or two.",
  }),
  marks: Type.Unsafe<readonly number[]>(
    Type.Array(Type.Integer(), {
      description: "The ranks at even steps along the line, to estimate your position from.",
    }),
  ),
});

export const PuzzleOut = named("Puzzle", {
  type: choice(["altcha", "geetest"]),
  challenge: Type.Optional(
    Type.Object({}, { additionalProperties: true, description: "For `altcha`." }),
  ),
  captchaId: Type.Optional(Type.String({ description: "For `geetest`." })),
});
