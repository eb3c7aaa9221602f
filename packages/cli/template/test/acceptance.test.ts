import { readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { acceptanceTest } from "@planwright/testing";

const { address } = JSON.parse(readFileSync("package.json", "utf8")).planwright;
const extension = process.platform === "win32" ? ".exe" : "";
const providers = { [address]: `dist/terraform-provider-__name__${extension}` };

const note = "__name___note.test";
const config = (title: string, text: string) => `
  resource "__name___note" "test" {
    title = "${title}"
    text  = "${text}"
  }`;

// After each step the next plan must be empty, and at the end everything is destroyed.
test("a note is created, imported, updated, replaced and restored", () =>
  acceptanceTest({
    providers,
    steps: [
      {
        config: config("Groceries", "Milk"),
        values: { [note]: { title: "Groceries", text: "Milk" } },
        imports: [note],
      },
      { config: config("Groceries", "Eggs"), actions: { [note]: "update" } },
      { config: config("Shopping", "Eggs"), actions: { [note]: "replace" } },
      {
        before: ({ workspace }) => rm(join(workspace.directory, "notes"), { recursive: true }),
        actions: { [note]: "create" },
      },
    ],
  }));
