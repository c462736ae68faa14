import { type Command, Option } from "commander";
import { flagOf, type SettingName, settingTable, variableOf } from "../runtime/config/settings.ts";

export const databaseSettings = ["dataDir", "databaseUrl", "databaseTimeoutMs"] as const;

/** Gives a command each setting as a flag, which overrides the setting's environment variable. */
export function withSettings(command: Command, names: readonly SettingName[]): Command {
  for (const name of names) {
    const setting: { description: string; fallback?: string } = settingTable[name];
    const option = new Option(`${flagOf(name)} <value>`, setting.description).env(variableOf(name));
    command.addOption(
      setting.fallback ? option.default(setting.fallback, setting.fallback) : option,
    );
  }
  return command;
}
