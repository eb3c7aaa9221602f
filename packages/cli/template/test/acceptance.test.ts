import { readFileSync } from "node:fs";
import { test } from "node:test";
import { acceptanceTest } from "@planwright/testing";
import { startApi } from "./api.ts";

const { address } = JSON.parse(readFileSync("package.json", "utf8")).planwright;
const extension = process.platform === "win32" ? ".exe" : "";
const providers = { [address]: `dist/terraform-provider-__name__${extension}` };

const api = await startApi();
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
    env: { __NAME___ENDPOINT: api.endpoint },
    steps: [
      {
        config: config("Groceries", "Milk"),
        values: { [note]: { title: "Groceries", text: "Milk" } },
        imports: [note],
      },
      { config: config("Groceries", "Eggs"), actions: { [note]: "update" } },
      { config: config("Shopping", "Eggs"), actions: { [note]: "replace" } },
      { before: () => api.notes.clear(), actions: { [note]: "create" } },
    ],
  }));
