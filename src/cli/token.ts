import { Command, InvalidArgumentError } from "commander";
import { createTokenMinter, isHostUserId, userIdRule } from "../access/identity/shopper-tokens.ts";
import { withSettings } from "../ops/setting-options.ts";
import { readStoredSecrets, secretsFile } from "../runtime/config/secrets.ts";
import { parseSettings } from "../runtime/config/settings.ts";
import { SetupError } from "../runtime/config/setup-error.ts";

export const tokenCommand = withSettings(new Command("token"), ["dataDir", "jwtSecret"])
  .description("print a shopper's token")
  .argument("<user-id>", "the token's sub")
  .option("--seconds <number>", "how long it is valid", wholeNumberFrom(1), 86_400)
  .option("--name <text>", "the shopper's name")
  .option("--level <number>", "the shopper's level", wholeNumberFrom(0))
  .option("--tags <tag...>", "the shopper's tags")
  .action((sub: string, options) => {
    if (!isHostUserId(sub)) throw new SetupError(`The user id ${userIdRule}.`);
    const { jwtSecret, dataDir } = parseSettings(options);
    const secret = jwtSecret ?? readStoredSecrets(dataDir)?.jwtSecret;
    if (secret === undefined) {
      throw new SetupError(
        `There is no ${secretsFile(dataDir)}. Set RUSHGATE_JWT_SECRET, or give the folder of a ` +
          "server that has been started with --data-dir (the demo's is ./rushgate-demo).",
      );
    }
    const { seconds, name, level, tags } = options;
    console.log(createTokenMinter(secret, seconds)({ sub, name, level, tags }));
  });

function wholeNumberFrom(min: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,9}$/.test(text) && Number(text) >= min) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to 999999999.`);
  };
}
