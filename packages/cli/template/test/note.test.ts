import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { testProvider } from "@planwright/testing";
import { note } from "../src/note.ts";
import { provider } from "../src/provider.ts";

// This runs in process, with no CLI, so it suits the many small cases.
test("a note keeps its id until its title changes", async (context) => {
  const directory = await mkdtemp(join(tmpdir(), "notes-"));
  context.after(() => rm(directory, { recursive: true }));
  const groceries = (await testProvider(provider, [note], { config: { directory } })).resource(
    note,
  );

  const created = await groceries.apply({ title: "Groceries" });
  assert.equal(created.text, "");

  const edit = await groceries.plan({ title: "Groceries", text: "Milk" });
  assert.equal(edit.action, "update");
  assert.equal(edit.planned?.id, created.id);

  const rename = await groceries.plan({ title: "Shopping" });
  assert.deepEqual(rename.replacePaths, ["title"]);
});
