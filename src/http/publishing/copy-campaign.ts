import { isDeepStrictEqual } from "node:util";
import type { Campaign } from "../../core/campaign.ts";
import { prepare } from "../../core/command.ts";
import { copyOfItem, type Item } from "../../core/item.ts";
import type { CampaignEdit } from "../../core/rules/campaign-rules.ts";
import { copyReleases } from "../../core/rules/copy-releases.ts";
import { sharedCommands } from "../../core/rules/shared-commands.ts";
import type { Round } from "../../core/selling-terms.ts";
import type { Outcome } from "../../engine/outcome.ts";
import type { OperatorAction } from "../../store/operator-log.ts";
import type { Services } from "../services.ts";

const releasesOf = (rounds: readonly Round[]): object[] =>
  rounds.map(({ release }) => ({ ...release }));

/** Answers the id of a new draft, which is the original with the edit. */
export async function copyCampaign(
  services: Services,
  [original, items]: readonly [Campaign, readonly Item[]],
  edit: CampaignEdit,
  operatorAction: OperatorAction,
): Promise<Outcome<string>> {
  const kind = services.kinds.of(original);
  const { rounds = original.rounds } = edit;
  // The original's releases come last, when the copy's stock is known. Other ones must fit as they are.
  const keepsReleases =
    rounds.length > 0 && isDeepStrictEqual(releasesOf(rounds), releasesOf(original.rounds));
  const firstRounds = keepsReleases ? rounds.map((round) => ({ ...round, release: {} })) : rounds;
  return services.engine.createCampaign(
    // A rule that is newer than the original starts at its default.
    { ...original, rules: { ...kind.defaults?.rules, ...original.rules }, rounds: [] },
    kind.copyItems?.(items) ?? items.map(copyOfItem),
    operatorAction,
    [
      prepare(sharedCommands.editCampaign, { ...edit, rounds: firstRounds }),
      ...((await kind.finishCopy?.(services, original)) ?? []),
      ...(keepsReleases ? [prepare(copyReleases, { from: original.rounds })] : []),
    ],
  );
}
