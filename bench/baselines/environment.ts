import { found } from "../../src/http/answer.ts";
import { parseSettings, settingNames, variableOf } from "../../src/runtime/config/settings.ts";
import { findCampaign } from "../../src/store/campaigns.ts";
import { chooseDialect } from "../../src/store/dialects/choose-dialect.ts";
import { Store } from "../../src/store/store.ts";

export const settings = parseSettings(
  Object.fromEntries(settingNames.map((name) => [name, process.env[variableOf(name)]])),
);

export const store = new Store(chooseDialect(settings), settings.databasePoolSize);

/** Read once at start-up, so that the baselines need no cache. */
export const campaign = found(
  await store.read((session) => findCampaign(session, process.env.BENCH_CAMPAIGN_ID ?? "")),
  "campaign",
);
