import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { decimal, setOf, stringifyJson, unknown } from "@planwright/types";
import { expect, test } from "vitest";
import { root } from "../../../scripts/lib/paths.mjs";
import { diffValues, formatDifference, sensitiveIn } from "../src/commands/verify/diff.ts";
import { Report } from "../src/commands/verify/report.ts";
import { readState } from "../src/commands/verify/state.ts";
import { hideStored } from "../src/commands/verify/upgrades.ts";
import { writeFiles } from "../src/files.ts";
import { temporaryDirectory } from "./support.ts";

async function read(content) {
  const directory = await temporaryDirectory();
  await writeFiles(directory, [["state", content]]);
  return readState(join(directory, "state"));
}

const attributes = { name: "Zoë 🙂", big: decimal("9007199254740993") };
const resource = { mode: "managed", type: "acme_thing", name: "it" };
const version4 = stringifyJson(
  {
    version: 4,
    outputs: { a: { value: "open" }, b: { value: "shut", sensitive: true } },
    resources: [
      {
        ...resource,
        module: 'module.m["a.b"]',
        provider: 'provider["example.com/acme/acme"].west',
        instances: [
          {
            index_key: "k",
            schema_version: 2,
            attributes,
            sensitive_attributes: [[{ type: "get_attr", value: "name" }]],
          },
          { index_key: 0, deposed: "00ab", attributes_flat: { id: "x" } },
        ],
      },
      {
        ...resource,
        mode: "data",
        provider: "module.m.provider.old.west",
        instances: [{ attributes }],
      },
    ],
  },
  { indent: 2 },
);
const windows = `\uFEFF${version4.replaceAll("\n", "\r\n")}\r\n`;

test.each([
  { form: "UTF-8", content: version4 },
  { form: "UTF-8 with a byte-order mark and CRLF", content: windows },
  { form: "UTF-16 LE", content: Buffer.from(windows, "utf16le") },
  { form: "UTF-16 BE", content: Buffer.from(windows, "utf16le").swap16() },
])("version 4 is read from $form", async ({ content }) => {
  const { instances, providers, sensitiveOutputs, text } = await read(content);
  expect(instances).toMatchObject([
    { address: 'module.m["a.b"].acme_thing.it["k"]', schemaVersion: 2, sensitive: ["name"] },
    {
      address: 'module.m["a.b"].acme_thing.it[0] (deposed 00ab)',
      stored: { flatmap: { id: "x" } },
    },
  ]);
  expect(stringifyJson(instances[0].stored.json)).toBe('{"name":"Zoë 🙂","big":9007199254740993}');
  expect([...providers]).toEqual(["example.com/acme/acme", "old"]);
  expect(sensitiveOutputs).toEqual(["shut"]);
  expect(text[0]).toBe("{");
});

test("version 3 is read with its counts, modules and deposed objects", async () => {
  const path = join(root, "packages/flatmap/test/fixtures/corpus/count-tainted/terraform.tfstate");
  const json = JSON.parse(await readFile(path, "utf8"));
  const stored = { id: "x", attributes: { a: "1" }, meta: { schema_version: "3" } };
  const resources = {
    "acme_thing.it": {
      type: "acme_thing",
      primary: stored,
      deposed: [stored],
      provider: "acme.west",
    },
    "data.acme_thing.it": { type: "acme_thing", primary: stored },
  };
  json.modules.push({ path: ["root", "a", "b"], resources });
  const { instances } = await read(JSON.stringify(json));
  expect(instances.map(({ address, provider }) => `${address} ${provider}`)).toEqual([
    ...["null_resource.worker[0] null", "null_resource.worker[1] null"],
    ...["random_id.node[0] random", "random_id.node[1] random"],
    "module.a.module.b.acme_thing.it acme",
    "module.a.module.b.acme_thing.it (deposed 1) acme",
  ]);
  expect(instances[4]).toMatchObject({
    schemaVersion: 3,
    stored: { flatmap: { id: "x", a: "1" } },
  });
});

test.each([
  { content: " \r\n", cause: "is empty" },
  { content: '{"version": 4,\n"password": "hunter2', cause: /is not valid JSON: .*line 2/ },
  { content: `<<<<<<< HEAD\n${version4}`, cause: "merge conflict" },
  { content: Buffer.from(version4, "latin1"), cause: "is not valid UTF-8 text" },
  { content: Buffer.from('{"version":4}', "utf16le"), cause: "UTF-16 with a byte-order mark" },
  { content: "PK\x03\x04", cause: "such as a saved plan" },
  { content: "[]", cause: "not a state" },
  { content: "{}", cause: 'has no "version"' },
  { content: '{"version":2}', cause: "has state version 2" },
  { content: '{"version":5}', cause: "has state version 5" },
  { content: '{"encrypted_data":"AA=="}', cause: "is encrypted" },
  { content: '{"format_version":"1.0"}', cause: "show -json" },
  { content: '{"version":3,"backend":{"type":"s3"}}', cause: "where a backend keeps" },
  {
    content: '{"version":4,"resources":[{"name":"a"}]}',
    cause: "resources[0].type must be a string",
  },
])("an unreadable state names its cause: $cause", async ({ content, cause }) => {
  const { message } = await read(content).catch((error) => error);
  expect(message).toMatch(cause);
  expect(message).toMatch(/^The state file \S+state /);
  expect(message).not.toContain("hunter2");
});

const object = (entries) => ({ kind: "object", entries });
const members = {
  rule: { kind: "block", members: { key: { kind: "attribute", sensitive: true } } },
};

test("differences are named by path, through sets and without secrets", () => {
  const rule = (port, key) => object({ port, key });
  const side = (rules, rest) => object({ rule: setOf(rules), ...rest });
  const old = side([rule(1, "a"), rule(2, "hunter2")], { id: "x", tags: null, gone: rule(1, "b") });
  const tags = { kind: "map", entries: {} };
  const current = side([rule(3, "hunter3"), rule(1, "a")], { id: unknown(), tags });
  expect(diffValues(old, current, sensitiveIn(members)).map(formatDifference)).toEqual([
    "gone: old {…}, new absent",
    'id: old "x", new unknown',
    "rule[*].key: old (sensitive value), new (sensitive value)",
    "rule[*].port: old 2, new 3",
    "tags: old null, new (0 elements)",
  ]);
});

test("a stored secret is hidden in a provider's message", () => {
  const report = new Report();
  const stored = [
    { json: { rule: [{ key: "hunter2" }] } },
    { flatmap: { "rule.71.key": 'a"b-c' } },
  ];
  for (const each of stored) hideStored(report, { stored: each, sensitive: [] }, { members });
  report.difference("acme_thing.it", 'cannot read hunter2, "a\\"b-c" or rule');
  expect(report.findings()).toEqual([
    'acme_thing.it\n  cannot read (sensitive value), "(sensitive value)" or rule',
  ]);
});
