import type { Command } from "commander";
import type { Campaign } from "../core/campaign.ts";
import type { PreparedCommand } from "../core/command.ts";
import type { NewItem } from "../core/item.ts";
import type { KindTypes } from "../core/kind-types.ts";
import type { Kinds } from "../core/kinds.ts";
import type { Engine } from "../engine/engine.ts";
import type { Lane } from "../engine/outbox/lane.ts";
import type { ServedKind } from "../http/served-kind.ts";
import type { Services } from "../http/services.ts";
import type { Settings } from "../runtime/config/settings.ts";
import type { Routine } from "../runtime/routine.ts";
import type { Script, Stage } from "./rehearsal/crowd/stage.ts";
import type { CampaignInFull } from "./rehearsal/operator-api.ts";
/** All that a kind of campaign hands over. */
export interface Kind<Types extends KindTypes = KindTypes> extends ServedKind<Types> {
  readonly rehearsal: KindRehearsal<Types>;
  /** Its own work for the outbox. A lane that several kinds name runs once. */
  lanes?(engine: Engine, settings: Settings): Lane[];
  /** Its own commands of the command line, by name. Each is loaded only when it is needed. */
  readonly commandLine?: Readonly<Record<string, (kinds: Kinds<Kind>) => Promise<Command>>>;
  /** Its samples in `rushgate demo`. */
  demo?(): Promise<Demo>;
}

export interface KindRehearsal<Types extends KindTypes = KindTypes> {
  /** What the crowd does. */
  script(stage: Stage): Script;
  /** What a shopper's token needs, besides the copy's tag, to take part at once. */
  claimsFor?(copy: CampaignInFull, item: CampaignInFull["items"][number] | undefined): Claims;
  /** For a kind whose copy is more than the same rules and items. */
  copy?(services: Services, original: Campaign<Types>): Promise<RehearsalCopy<Types>>;
}

interface Claims {
  readonly level?: number;
  readonly tags?: readonly string[];
}

/** It must hold nothing that is secret or can be used up. */
interface RehearsalCopy<Types extends KindTypes = KindTypes> {
  readonly rules?: Types["rules"] | undefined;
  readonly items?: readonly NewItem[];
  readonly afterwards?: readonly PreparedCommand[];
  /** The differences that bear on the figures, for the report. */
  readonly changes?: readonly (string | false)[];
}

export interface Demo {
  /** Publishes the samples that are not there yet. */
  seed(node: Services, existing: readonly Campaign[]): Promise<void>;
  /** Work that goes on while the demo runs. */
  start?(node: Services): Routine;
  /** The title of the sample that the terminal's tour buys from. */
  readonly tourTitle?: string;
}

/** Checks a kind against its own types, which shared code then has no need of. */
export function defineKind<Types extends KindTypes>(kind: Kind<Types>): Kind {
  return kind;
}
