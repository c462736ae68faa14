import { defineConfig } from "@playwright/test";
import main from "../../../playwright.config.ts";

export default defineConfig({ ...main, testDir: ".", outputDir: "../node_modules/.playwright" });
