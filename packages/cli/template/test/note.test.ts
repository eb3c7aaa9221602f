import assert from "node:assert/strict";
import { test } from "node:test";
import { testProvider } from "@planwright/testing";
import { note } from "../src/note.ts";
import { provider } from "../src/provider.ts";
import { startApi } from "./api.ts";

// This runs in process, with no CLI, so it suits the many small cases.
test("a note keeps its id until its title changes", async () => {
  const { endpoint } = await startApi();
  const groceries = (await testProvider(provider, [note], { config: { endpoint } })).resource(note);

  const created = await groceries.apply({ title: "Groceries" });
  assert.equal(created.text, "");

  const edit = await groceries.plan({ title: "Groceries", text: "Milk" });
  assert.equal(edit.action, "update");
  assert.equal(edit.planned?.id, created.id);

  const rename = await groceries.plan({ title: "Shopping" });
  assert.deepEqual(rename.replacePaths, ["title"]);
});
