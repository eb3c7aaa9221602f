import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { acceptanceTest, testProvider } from "../src/index.ts";
import { book, books, definitions, dust, events, loan, shelf, total } from "./fixtures/shelf.ts";

async function start() {
  const folder = await mkdtemp(join(tmpdir(), "shelf-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  return testProvider(shelf, definitions, { config: { folder } });
}

describe("in process", () => {
  test("a definition that was left out is named", async () => {
    const running = await testProvider(shelf, [], { config: { folder: "." } });
    await expect(running.call(total, { start: 0n, pages: [] })).rejects.toThrow(
      "The function total is not among the definitions given to testProvider().",
    );
  });
  test("a function takes its arguments by name, and blames one by name", async () => {
    const running = await start();
    expect(await running.call(total, { start: 2n ** 70n, pages: [1, 2] })).toBe(2n ** 70n + 3n);
    await expect(running.call(total, { start: 0n, pages: [0] })).rejects.toMatchObject({
      diagnostics: [{ path: "pages", detail: "A book has pages" }],
    });
    await expect(running.call(total, { pages: [] })).rejects.toThrow(
      "(at start): It must not be null",
    );
  });

  test("an ephemeral resource is opened, renewed and closed", async () => {
    const lease = await (await start()).open(loan, { reader: "ann" });
    expect(lease).toMatchObject({
      result: { reader: "ann", card: "ann-1" },
      renewAt: new Date(1500),
    });
    await lease.renew();
    expect(lease.renewAt).toEqual(new Date(3000));
    await lease.close();
    expect(events).toEqual(["closed 2"]);
  });

  test("what a list finds can be imported by its identity", async () => {
    const running = await start();
    for (const title of ["a1", "a2", "b"]) await running.resource(book).apply({ title });
    expect(await running.list(books, { prefix: "a" })).toEqual([
      { displayName: "The a1", identity: { title: "a1" }, state: null },
      { displayName: "The a2", identity: { title: "a2" }, state: null },
    ]);
    const [found, ...rest] = await running.list(books, {}, { limit: 1, includeResource: true });
    expect([found.state.shelved, rest]).toEqual(["today", []]);

    const imported = running.resource(book);
    expect(imported.identity).toBeNull();
    expect(await imported.import({ identity: found.identity })).toEqual(found.state);
    expect(imported.identity).toEqual({ title: "a1" });
    await expect(running.list(books, { prefix: "!" })).rejects.toThrow("the shelf fell");
  });

  test("an action gives its progress, warnings and errors", async () => {
    const running = await start();
    expect(await running.invoke(dust, { rooms: ["a", "b"] })).toEqual(["Dusted a", "Dusted b"]);
    expect(running.warnings).toMatchObject([{ summary: "It will settle again" }]);
    await expect(running.invoke(dust, { rooms: ["locked"] })).rejects.toThrow("the door is locked");
  });
});

const entry = fileURLToPath(new URL("fixtures/main.ts", import.meta.url));
const providers = { "planwright/shelf": { entry, conditions: ["planwright-source"] } };
const list = (name, prefix) => `list "shelf_book" "${name}" {
  provider         = shelf
  include_resource = true
  config { prefix = "${prefix}" }
}\n`;

test.each(["terraform", "tofu"])(
  "%s: imports differ only where the schema sees it",
  async (cli) => {
    const config = `
    resource "shelf_book" "same" {
      title  = "same"
      author = "Ann"
      tags   = ["x", "y"]
      copies = [{ room = "a", code = "1" }, { room = "B", code = "2" }]
    }
    resource "shelf_book" "lossy" {
      title  = "lossy"
      author = "Ann"
    }`;
    const imports = { "shelf_book.same": { id: "same" }, "shelf_book.lossy": { id: "lossy" } };
    await expect(acceptanceTest({ cli, providers, steps: [{ config, imports }] })).rejects.toThrow(
      'applying did:\n  shelf_book.lossy.shelved: expected "today", found "never"\n\n',
    );
  },
);

test("a step runs a query, and fails on other results", async () => {
  const found = { displayName: "The a", identity: { title: "a" }, values: { shelved: "today" } };
  const results = {
    "list.shelf_book.some": [found],
    "list.shelf_book.none": [],
    "list.shelf_book.typo": [],
  };
  const steps = [
    { query: { config: list("broken", "!"), error: "the shelf fell" }, planOnly: true },
    {
      config: 'resource "shelf_book" "a" { title = "a" }',
      query: { config: list("some", "a") + list("none", "z"), results },
    },
  ];
  await expect(acceptanceTest({ cli: "terraform", providers, steps })).rejects.toThrow(
    "Step 2 failed. The query's results are not as expected:\n  list.shelf_book.typo: the query has no such block, only [list.shelf_book.none, list.shelf_book.some]\n\n",
  );
  await expect(acceptanceTest({ cli: "tofu", providers, steps })).rejects.toThrow(
    "This CLI has no `query` command",
  );
});
