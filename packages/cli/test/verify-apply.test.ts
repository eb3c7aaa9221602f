import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { readEvents } from "../src/commands/verify/go-tests.ts";
import { writeFiles } from "../src/files.ts";
import { bundled, executableFor, fingerprint } from "./migration-support.ts";
import { planwright, temporaryDirectory } from "./support.ts";

/** Gives each note a random id, never returns its key, and deletes it with its parent. */
async function startServer() {
  const notes = new Map();
  const server = createServer(async (request, response) => {
    const id = request.url.slice("/v1/".length) || randomUUID();
    const body = await text(request);
    if (body) notes.set(id, { ...JSON.parse(body), id, shelf: "top", key: undefined });
    for (const note of request.method === "DELETE" ? notes.values() : [])
      if (note.id === id || note.parent === id) notes.delete(note.id);
    response.end(JSON.stringify(notes.get(id) ?? null));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { notes, url: `http://127.0.0.1:${server.address().port}/v1` };
}

const config = (words) => `
  terraform {
    required_providers { notes = { source = "example.com/test/notes" } }
  }
  resource "notes_note" "it" {
    text = "${words}"
    key  = "hunter2"
  }`;

test("a sandbox shows wrong handlers through random ids, hides secrets and leaves nothing", async () => {
  const { notes, url } = await startServer();
  const directory = await temporaryDirectory();
  await writeFiles(directory, [
    ["main.tf", config("first")],
    ["update/main.tf", config("second")],
  ]);
  const untouched = await fingerprint(directory);
  const bundle = await bundled("notes.ts");
  const executables = await Promise.all(["", "careless"].map((it) => executableFor(bundle, it)));
  const verify = (...args) =>
    planwright(directory, ["verify", ...executables, "--apply=.", ...args], { NOTES_URL: url });

  expect(await verify()).toEqual({ code: 2, output: expect.stringContaining("Pass --yes") });
  const { code, output } = await verify("--api=NOTES_URL", "--yes");
  expect(output).toContain(`requests
  update: PUT /v1/<notes_note.it.id>: body.key: old (hidden), new (hidden)
  destroy: only the old provider sends DELETE /v1/<notes_note.it.id>

notes_note.it
  destroy: the old provider still finds it after the new one has deleted it
`);
  expect(output).toMatch(
    /compared: schema, stubs, read, create, update, delete, import.*requests\n.*read of shelf \(the old provider cannot.*\n.*update of key parent \(no step changes them\)\n3 differences/,
  );
  expect(output).not.toMatch(new RegExp(`hunter2|${btoa("hunter2")}`));
  expect(code).toBe(3);
  expect([...notes]).toEqual([]);
  expect(await fingerprint(directory)).toEqual(untouched);
});

test("without --api, a sandbox shows an update and a delete that never reach the server", async () => {
  const { notes, url } = await startServer();
  const directory = await temporaryDirectory();
  const child = `resource "notes_note" "child" {
    for_each = toset(["a]b"])
    text     = "below"
    key      = "hunter2"
    parent   = notes_note.it.id
  }`;
  await writeFiles(directory, [
    ["main.tf", config("first")],
    ["child.tf", child],
    ["update/main.tf", config("second")],
  ]);
  const bundle = await bundled("notes.ts");
  const executables = await Promise.all(["", "idle"].map((it) => executableFor(bundle, it)));
  const args = ["verify", ...executables, "--apply=.", "--yes"];
  const { code, output } = await planwright(directory, args, { NOTES_URL: url });
  expect(output).toContain(`notes_note.it
  update: read back by the old provider: text: old "second", new "first"

notes_note.child["a]b"]
  destroy: the old provider still finds it after the new one has deleted it
`);
  expect(output).toContain("\n2 differences.");
  expect(code).toBe(3);
  expect([...notes]).toEqual([]);
});

test("Go's test events give each outcome, and a run that was cut short", () => {
  const read = (...events) =>
    readEvents(
      events
        .map(([Action, Test, Output]) => JSON.stringify({ Action, Package: "p", Test, Output }))
        .join("\n"),
    );
  const failing = [
    ["output", "TestAccB/sub", "  wrong value\n"],
    ["fail", "TestAccB/sub"],
    ["fail", "TestAccB"],
    ["fail"],
  ];
  expect(read(["pass", "TestAccA"], ["skip", "TestAccC"], ...failing)).toEqual({
    passed: new Set(["TestAccA"]),
    failed: new Map([["TestAccB", "wrong value"]]),
    broken: undefined,
  });
  expect(read(["output", "TestAccB", "panic: nil map\n"], ...failing).broken).toContain("nil map");
  expect(read(["build-output", undefined, "undefined: x\n"], ["fail"]).broken).toBe("undefined: x");
});
