// From what the Go recorder prints to files. The migration suite runs the recorder itself.
import { expect, test } from "vitest";
import { patternCode } from "../src/commands/migrate/go/functions.ts";
import { requireSameVersion } from "../src/commands/migrate/go/read.ts";
import { sourcesFor } from "../src/commands/migrate/sources.ts";
import { writeFiles } from "../src/files.ts";
import { fixture, linkSdk, typeCheck } from "./migration-support.ts";
import { temporaryDirectory } from "./support.ts";

const SDK = "github.com/hashicorp/terraform-plugin-sdk/v2/helper";
const own = (name) => ({
  Function: `example.com/acme/internal.${name}`,
  File: "internal/a.go",
  Line: 7,
});
const stock = (name, ...given) => ({ Function: name, Arguments: given });
const number = (value) => ({ Number: String(value) });
const text = { Type: "TypeString", Optional: true };
const rule = {
  Maker: "ruleFields",
  Entries: { port: { Type: "TypeInt", Optional: true, Default: "443" } },
};

const server = {
  Schema: {
    Entries: {
      size: {
        Type: "TypeInt",
        Required: true,
        ValidateFunc: stock("validation.IntBetween", number(1), number("9223372036854775807")),
      },
      zone: {
        ...text,
        DefaultFunc: stock("schema.EnvDefaultFunc", "ACME_ZONE", null),
        ConflictsWith: ["body", "inbound.port"],
      },
      body: {
        ...text,
        ValidateFunc: stock("validation.All", [
          { Function: `${SDK}/validation.StringIsJSON` },
          own("checkBody"),
        ]),
      },
      owner: { ...text, Default: { Function: "A Default that Go computes" } },
      range: { ...text, ValidateFunc: stock("validation.IsCIDRNetwork", number(8), number(24)) },
      tags: { Type: "TypeMap", Optional: true, Elem: {} },
      inbound: {
        Type: "TypeSet",
        Optional: true,
        Elem: { Schema: rule },
        Set: stock("schema.HashResource", { Schema: rule }),
      },
      outbound: { Type: "TypeSet", Optional: true, Elem: { Schema: rule }, Set: own("hashRule") },
    },
  },
  Create: own("create"),
  Read: { Function: `${SDK}/schema.Noop` },
  UpdateWithoutTimeout: own("update"),
  Delete: { Function: `${SDK}/schema.RemoveFromState` },
  Importer: { State: { Function: `${SDK}/schema.ImportStatePassthrough` } },
  Identity: {
    Schema: { Entries: { number: { Type: "TypeInt" } } },
    IdentityUpgraders: [{ Upgrade: own("upgradeIdentity") }],
  },
  ValidateRawResourceConfigFuncs: [
    stock(
      "validation.PreferWriteOnlyAttribute",
      [{ Name: "inbound" }, { Key: {} }, { Name: "port" }],
      [{ Name: "body" }],
    ),
  ],
  Timeouts: { Create: number(90e9) },
  SchemaVersion: number(1),
  StateUpgraders: [{ Type: ["object", { id: "string" }], Upgrade: own("upgrade") }],
};
const go = {
  Schema: {
    Entries: { token: { Type: "TypeString", Required: true, DefaultFunc: own("findToken") } },
  },
  ResourcesMap: { Entries: { acme_server: server } },
  Variables: [{ Name: "ACME_PROXY", File: "internal/a.go", Line: 9 }],
};

const typeWith = (...names) => ({
  version: 0,
  members: Object.fromEntries(
    names.map((it) => [it, { kind: "attribute", type: { kind: "string" }, optional: true }]),
  ),
});
const concepts = [
  "identities",
  "dataSources",
  "ephemeralResources",
  "listResources",
  "actions",
  "stateStores",
  "functions",
];
const schema = {
  ...Object.fromEntries(concepts.map((it) => [it, {}])),
  provider: typeWith("token"),
  identities: {
    acme_server: {
      version: 1,
      members: { number: { kind: "attribute", type: { kind: "number" }, required: true } },
    },
  },
  resources: { acme_server: typeWith(...Object.keys(server.Schema.Entries), "id") },
};

test("stock functions are written out, the rest are stubs, and shared fields stand once", async () => {
  const { files } = sourcesFor(
    { schema, go, provider: { facts: new Map() } },
    { name: "acme", typePrefix: "acme" },
    "shim",
  );
  const shown = ["src/provider.ts", "src/resources/server.ts", "src/schemas/ruleFields.ts"];
  await expect(shown.map((it) => files.get(it)).join("\n")).toMatchFileSnapshot(
    fixture("expected/from-source.txt"),
  );
  const directory = await temporaryDirectory();
  await linkSdk(directory);
  await writeFiles(directory, [...files, ["package.json", '{ "type": "module" }']]);
  await typeCheck(directory);
});

test("source of another version is refused", () => {
  expect(() => requireSameVersion(go, schema)).not.toThrow();
  expect(() =>
    requireSameVersion(go, { ...schema, provider: typeWith("token", "region") }),
  ).toThrow("only one of them has provider.region");
});

test.each([
  [String.raw`\A[a-z\-]+/x\z`, String.raw`/^[a-z\-]+\/x$/`],
  ["(?i)^(?P<name>a)$", "/^(?<name>a)$/i"],
  [String.raw`a\\z`, String.raw`/a\\z/`],
  ["^[[:alpha:]]+$", undefined],
  [String.raw`\pL`, undefined],
  ["a(?i)b", undefined],
  ["[]a]", undefined],
])("Go's pattern %s is %s", (pattern, code) => {
  expect(patternCode(pattern)).toBe(code);
});
