import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../build-web/test-results",
  reporter: "list",
  fullyParallel: true,
  workers: 2,
  // Generous, so that they hold on a busy machine.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { offline: true, launchOptions: { executablePath: process.env.CHROMIUM } },
});
