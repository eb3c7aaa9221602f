import { existsSync } from "node:fs";
import { readFile, symlink } from "node:fs/promises";
import { join } from "node:path";
import { startSampleApi } from "@planwright/sample-api";
import { acceptanceTest } from "@planwright/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { root } from "../../../scripts/lib/paths.mjs";
import { mustRun } from "../../../scripts/test/exec.ts";
import { serve } from "../../rest/test/server.ts";
import { loadDocument } from "../src/commands/openapi/document/load.ts";
import { writeFiles } from "../src/files.ts";
import { loadProject } from "../src/project/project.ts";
import { readSchema, withSourcePlugin } from "../src/schema/load.ts";
import { snapshotText } from "../src/schema/snapshot.ts";
import { packageDirectory, planwright, project, temporaryDirectory } from "./support.ts";

const read = (...path) => readFile(join(...path), "utf8");

test("from the sample API's document, through learning, to both CLIs", async () => {
  const api = await startSampleApi({ token: "hush-hush" });
  onTestFinished(() => api.close());
  const get = async (path) =>
    (await fetch(api.url + path, { headers: { authorization: "Bearer hush-hush" } })).json();
  const directory = await temporaryDirectory();
  const started = await planwright(directory, [
    "openapi",
    `${api.url}/openapi.json`,
    "--out=.",
    "--name=acme",
    "--no-install",
  ]);
  expect(started.output).toContain("The provider has 5 resources.");
  await symlink(join(packageDirectory, "node_modules"), join(directory, "node_modules"));

  const cdn = (hostname, origins) => `resource "acme_cdn" "it" {
    label     = "shop"
    ips       = ["192.0.2.1"]
    hostnames = [${hostname}]
    ${origins}
  }`;
  const site = (rest) => `resource "acme_site" "it" {\nname = "Shop"\n${rest}\n}\n`;
  const origins = `origin = [{ host = "a" }, { host = "b", weight = 2 }]`;
  await writeFiles(directory, [
    ["examples/resources/acme_cdn/resource.tf", site("") + cdn("acme_site.it.name", origins)],
  ]);
  const learned = await planwright(directory, [
    "openapi",
    "learn",
    "cdn",
    "none",
    "--endpoint",
    api.url,
    "--header",
    "Authorization: Bearer hush-hush",
  ]);
  expect(learned.output).toMatch(/^none +FAILED$.*^cdn( +ok){6}$/ms);
  expect(learned.code).toBe(3);
  expect([(await get("/cdns")).items, (await get("/sites")).items]).toEqual([[], []]);
  expect(JSON.parse(await read(directory, "openapi/facts.json")).cdn.attributes).toMatchObject({
    label: { replace: true },
    origin: { unordered: true },
  });

  const overrides = await read(directory, "src/overrides.ts");
  const own = `{
    cdn: { attributes: { ips: { replace: true }, "origin.weight": { description: "Its share." } } },
    site: {
      attributes: { name: { schema: (name) => name.validate((text) => (text.trim() ? undefined : "is blank")) } },
      handlers: { read: async ({ state }, stock) => (state.name.length > 0 ? stock() : stock()) },
    },
    // @ts-expect-error
    tour: { attributes: { nmae: {} } },
  }`;
  await writeFiles(directory, [
    ["src/typed.ts", overrides.replace("= {};", `= ${own};`)],
    [
      "tsconfig.check.json",
      JSON.stringify({
        extends: "./tsconfig.json",
        compilerOptions: { noEmit: true, typeRoots: [join(root, "node_modules/@types")] },
      }),
    ],
  ]);
  await mustRun([join(root, "node_modules/.bin/tsc"), "-p", "tsconfig.check.json"], {
    cwd: directory,
  });
  expect((await planwright(directory, ["docs"])).output).toContain("docs/list-resources/cdn.md");

  const providers = { "example.com/acme/acme": { entry: join(directory, "src/main.ts") } };
  for (const cli of ["terraform", "tofu"]) {
    const lookup = `data "acme_site" "it" { id = acme_site.it.id }\n`;
    const query = `list "acme_cdn" "all" {\nprovider = acme\ninclude_resource = true\n}`;
    await acceptanceTest({
      cli,
      providers,
      env: { ACME_ENDPOINT: api.url, ACME_TOKEN: "hush-hush" },
      steps: [
        {
          config: site(`domain = "Shop.Example"`) + lookup + cdn(`"a"`, origins),
          values: {
            "acme_site.it": { domain: "Shop.Example" },
            "data.acme_site.it": { domain: "shop.example" },
          },
          async check({ workspace }) {
            if (cli !== "terraform") return;
            await workspace.write({ "all.tfquery.hcl": query });
            expect((await workspace.run(["query"])).output).toContain(
              (await get("/cdns")).items[0].id,
            );
          },
        },
        {
          config: site("") + cdn(`"b"`, ""),
          actions: { "acme_site.it": "update", "acme_cdn.it": "update" },
          async check() {
            expect((await get("/cdns")).items).toMatchObject([{ hostnames: ["b"], origin: [] }]);
            expect((await get("/sites")).items[0].domain).toBeUndefined();
          },
        },
      ],
    });
  }
}, 300_000);

const pools = (extra = "", type = "string") => `swagger: 2.0
paths:
  /pools:
    post:
      parameters: [{ in: body, name: body, schema: { $ref: "#/definitions/Pool" } }]
      responses: { 201: { schema: { $ref: "#/definitions/Pool" } } }
  /pools/{pool_name}:
    get: { responses: { 200: { schema: { $ref: "#/definitions/Pool" } } } }
    delete: {}
${extra}
definitions:
  Pool:
    required: [name]
    properties: { name: { type: string }, size: { type: ${type} } }
`;
const named = (noun) => `  /${noun}/{name}:
    put: { parameters: [{ in: formData, name: size, type: integer }] }
    get: {}
    delete: {}`;

async function generated(document, more = {}) {
  const main = `import { defineProvider, serve } from "@planwright/provider";
import { createClient, restResources } from "@planwright/rest";
import { clientOptions, schema } from "./generated/connection.ts";
import { descriptions } from "./generated/resources.ts";
const acme = defineProvider({ name: "acme", schema, configure: ({ config }) => createClient(clientOptions(config)) });
await serve(acme, restResources(acme, descriptions));`;
  const directory = await project({ "src/main.ts": main, "api.yaml": document, ...more });
  const run = (...args) => planwright(directory, ["openapi", ...args]);
  return { directory, run, first: await run("api.yaml") };
}

test("a newer document adds resources, and keeps the author's names, removals and files", async () => {
  const { directory, run } = await generated(pools(named("locks")), {
    "src/overrides.ts": "// Mine.",
  });
  const { pool } = JSON.parse(await read(directory, "openapi/resources.json"));
  await writeFiles(directory, [["openapi/resources.json", JSON.stringify({ mine: pool })]]);
  expect(await run("--check")).toMatchObject({
    code: 3,
    output: expect.stringContaining("resources/mine.ts"),
  });
  await run();
  expect((await run("--check")).code).toBe(0);
  expect(existsSync(join(directory, "src/generated/resources/pool.ts"))).toBe(false);

  const { schema } = await withSourcePlugin(await loadProject({ project: directory }), readSchema);
  await writeFiles(directory, [
    ["released/acme.schema.json", snapshotText({ version: "1.0.0", schema })],
  ]);
  const newer = pools(`${named("locks")}\n${named("queues")}`, "integer").replace(
    "{pool_name}",
    "{id}",
  );
  await writeFiles(directory, [["api.yaml", newer]]);
  expect((await run("api.yaml")).output).toContain("acme_queue");
  const entries = JSON.parse(await read(directory, "openapi/resources.json"));
  expect(Object.keys(entries)).toEqual(["mine", "queue"]);
  expect(entries.mine).toEqual(pool);
  expect(await read(directory, "src/generated/resources/queue.ts")).toContain(
    "x-www-form-urlencoded",
  );
  expect(await read(directory, "src/overrides.ts")).toBe("// Mine.");
  expect((await planwright(directory, ["check", "--version=1.1.0"])).output).toContain(
    "resource acme_mine: size changed type from string to number",
  );
});

test("text from the document stays text in TypeScript, HCL and Markdown", async () => {
  const text =
    '*/ `${process.exit(9)} \\" \u2028 %{ if } \n# Title <script>x</script> ![a](b) [c](javascript:d)';
  const line = text.replace("\n", "");
  const properties = {
    name: { enum: [line], description: text },
    kind: { enum: [text] },
    [text]: { type: "string", default: text },
  };
  const schema = { description: text, required: ["name"], properties };
  const paths = {
    "/xs/{name}": { put: { parameters: [{ in: "body", schema }] }, get: {}, delete: {} },
    "/ys/{id}": { put: { parameters: [{ in: "body", schema }] }, get: {}, delete: {} },
  };
  const securityDefinitions = { [text]: { type: "apiKey", in: "header", name: text } };
  const { directory } = await generated(
    JSON.stringify({ swagger: "2.0", paths, securityDefinitions }),
  );
  const { default: description } = await import(join(directory, "src/generated/resources/y.ts"));
  expect(description.attributes().name.choices).toEqual([line]);
  expect(description.attributes().kind.choices).toEqual([text]);
  expect(await read(directory, "examples/resources/acme_y/resource.tf")).toMatch(
    /\$\$\{process.*%%\{ if/s,
  );
  expect((await planwright(directory, ["docs"])).code).toBe(0);
  expect(await read(directory, "docs/resources/y.md")).toContain(
    "# Title \\<script>x\\</script> \\![a\\](b) [c\\](javascript:d)",
  );
});

describe("documents", () => {
  async function load(files, options) {
    const directory = await temporaryDirectory();
    await writeFiles(directory, Object.entries(files));
    const overlays = "overlay.yaml" in files ? [join(directory, "overlay.yaml")] : [];
    return loadDocument(join(directory, "api.yaml"), { overlays, ...options });
  }
  const overlay = (target) =>
    `overlay: 1.0.0\ninfo: { title: t, version: "1" }\nactions:\n  - target: ${target}\n    update: { size: { type: boolean } }\n`;
  const split = (ref) =>
    pools()
      .replaceAll("#/definitions/Pool", ref)
      .replace(/definitions:.*/s, "");

  test("several files become one, and overlays apply", async () => {
    const { text } = await load({
      "api.yaml": split("pool.json"),
      "pool.json": '{ "properties": { "far": {} } }',
    });
    expect(text).toMatch(/"\$ref": "#.*"far"/s);
    const { tree } = await load({
      "api.yaml": pools(),
      "overlay.yaml": overlay("$.definitions.Pool.properties"),
    });
    expect(tree.root.definitions.Pool.properties.size.type).toBe("boolean");
  });

  test("UTF-16 with CRLF is read as it is meant", async () => {
    const saved = Buffer.from(`\ufeff${pools().replaceAll("\n", "\r\n")}`, "utf16le");
    expect((await load({ "api.yaml": saved })).tree.root).toEqual(
      (await load({ "api.yaml": pools() })).tree.root,
    );
  });

  test("a $ref that is a URL is fetched only when asked", async () => {
    const server = await serve(() => [200, { properties: { far: {} } }]);
    const files = { "api.yaml": split(`${server.endpoint}/pool.json`) };
    await expect(load(files)).rejects.toThrow("--remote-refs");
    expect(server.requests).toEqual([]);
    expect((await load(files, { remoteRefs: true })).text).toContain("far");
  });

  test.each([
    {
      error: /api.yaml:\d+:\d+ is not valid JSON or YAML/,
      files: { "api.yaml": "swagger: 2.0\npaths: [" },
    },
    { error: /not an OpenAPI document/, files: { "api.yaml": "<html>" } },
    { error: /api.yaml:1:1: version 4 is not supported/, files: { "api.yaml": "openapi: 4" } },
    { error: /api.yaml:5:\d+: .*lost.json/, files: { "api.yaml": split("lost.json") } },
    {
      error: /overlay.yaml:4:\d+: the target .* matches nothing/,
      files: { "api.yaml": pools(), "overlay.yaml": overlay("$.lost") },
    },
  ])("a broken one gives $error", async ({ error, files }) => {
    await expect(load(files)).rejects.toThrow(error);
  });
});
