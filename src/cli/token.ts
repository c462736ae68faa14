import { Command, InvalidArgumentError } from "commander";
import { languageOf, readTokenContact } from "../access/identity/contacts.ts";
import { createTokenMinter, isHostUserId, userIdRule } from "../access/identity/shopper-tokens.ts";
import { withSettings } from "../ops/setting-options.ts";
import { readStoredSecrets, secretsFile } from "../runtime/config/secrets.ts";
import { parseSettings } from "../runtime/config/settings.ts";
import { SetupError } from "../runtime/config/setup-error.ts";

export const tokenCommand = withSettings(new Command("token"), [
  "dataDir",
  "jwtSecret",
  "phoneRegions",
])
  .description("print a shopper's token")
  .argument("<user-id>", "the token's sub")
  .option("--seconds <number>", "how long it is valid", wholeNumberFrom(1), 86_400)
  .option("--name <text>", "the shopper's name")
  .option("--level <number>", "the shopper's level", wholeNumberFrom(0))
  .option("--tags <tag...>", "the shopper's tags")
  .option("--email <address>", "where the shopper's notices go")
  .option("--phone <number>", "where they go if mail cannot")
  .option("--locale <tag>", "their language, such as en or zh-CN")
  .action((sub: string, options) => {
    if (!isHostUserId(sub)) throw new SetupError(`The user id ${userIdRule}.`);
    const { jwtSecret, dataDir, phoneRegions } = parseSettings(options);
    const { seconds, name, level, tags, email, phone, locale } = options;
    // A node would ignore these without a word.
    const contact = readTokenContact(options, phoneRegions);
    if (email !== undefined && !contact?.email)
      throw new SetupError("--email must be an email address.");
    if (phone !== undefined && !contact?.phone)
      throw new SetupError(
        `--phone must be a mobile number in ${phoneRegions.join(", ")}. RUSHGATE_PHONE_REGIONS sets the regions.`,
      );
    if (locale !== undefined && !languageOf(locale))
      throw new SetupError("--locale must be a language tag, such as en or zh-CN.");
    const secret = jwtSecret ?? readStoredSecrets(dataDir)?.jwtSecret;
    if (secret === undefined) {
      throw new SetupError(
        `There is no ${secretsFile(dataDir)}. Set RUSHGATE_JWT_SECRET, or give the folder of a ` +
          "server that has been started with --data-dir (the demo's is ./rushgate-demo).",
      );
    }
    console.log(
      createTokenMinter(secret, seconds)({ sub, name, level, tags, email, phone, locale }),
    );
  });

function wholeNumberFrom(min: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,9}$/.test(text) && Number(text) >= min) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to 999999999.`);
  };
}
