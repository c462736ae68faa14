import { Command } from "commander";
import { normaliseUsername, Operators } from "../access/identity/operators.ts";
import { isRefusal } from "../core/refusal.ts";
import { withExistingStore } from "../ops/existing-store.ts";
import { databaseSettings, withSettings } from "../ops/setting-options.ts";
import { parseSettings } from "../runtime/config/settings.ts";
import { SetupError } from "../runtime/config/setup-error.ts";
import { randomSecret } from "../runtime/secret-text.ts";

// The password is generated, because one typed as an argument would stay in the shell's history.
export const resetPasswordCommand = withSettings(new Command("reset-password"), databaseSettings)
  .description("give an operator a new random password, and print it")
  .argument("<username>")
  .action((typed: string, options) =>
    withExistingStore(parseSettings(options), async (store) => {
      const operators = new Operators(store);
      const everyone = await operators.list();
      const operator = everyone.find(({ username }) => username === normaliseUsername(typed));
      if (!operator) {
        const known = everyone.map(({ username }) => username).join(", ");
        const remedy = known
          ? `Choose from: ${known}`
          : "Start the server for a link that creates the owner";
        throw new SetupError(`There is no such operator. ${remedy}.`);
      }
      const password = randomSecret(15);
      const actor = { kind: "command_line", id: "", name: "rushgate reset-password" } as const;
      const edited = await operators.edit(
        operator.id,
        { password },
        { actor, action: "resetPassword" },
      );
      if (isRefusal(edited)) throw new SetupError(edited.detail);
      console.log(`The new password of ${operator.username} is: ${password}`);
      if (operator.disabled)
        console.log("This operator is disabled. An owner can enable them in the console.");
    }),
  );
