import { launchPlugin } from "@planwright/protocol/client";
import { acceptanceTest, createWorkspace } from "@planwright/testing";
import { expect, onTestFinished, test } from "vitest";
import { pinnedTool } from "../../../scripts/tools/pinned.mjs";
import { address, clis, sampleApi } from "./support.ts";

async function workspaceFor(cli: string, api, files) {
  const workspace = await createWorkspace({ cli, ...api.setup });
  onTestFinished(() => workspace.dispose());
  await workspace.write(files);
  return workspace;
}

// The examples in appendix A of RFC 7396: target, patch, result.
const patches = [
  [{ a: "b" }, { a: "c" }, { a: "c" }],
  [{ a: "b" }, { b: "c" }, { a: "b", b: "c" }],
  [{ a: "b" }, { a: null }, {}],
  [{ a: "b", b: "c" }, { a: null }, { b: "c" }],
  [{ a: ["b"] }, { a: "c" }, { a: "c" }],
  [{ a: "c" }, { a: ["b"] }, { a: ["b"] }],
  [{ a: { b: "c" } }, { a: { b: "d", c: null } }, { a: { b: "d" } }],
  [{ a: [{ b: "c" }] }, { a: [1] }, { a: [1] }],
  [
    ["a", "b"],
    ["c", "d"],
    ["c", "d"],
  ],
  [{ a: "b" }, ["c"], ["c"]],
  [{ a: "foo" }, null, null],
  [{ a: "foo" }, "bar", "bar"],
  [{ e: null }, { a: 1 }, { e: null, a: 1 }],
  [[1, 2], { a: "b", c: null }, { a: "b" }],
  [{}, { a: { bb: { ccc: null } } }, { a: { bb: {} } }],
];

test.each(clis)("%s merges patches", async (cli) => {
  const api = await sampleApi();
  const bareNull = cli === "tofu" ? "tostring(null)" : "null";
  const hcl = (json: unknown) => (json === null ? bareNull : JSON.stringify(json));
  const calls = patches.map(([a, b]) => `provider::sample::merge_patch(${hcl(a)}, ${hcl(b)})`);
  const workspace = await workspaceFor(
    cli,
    api,
    `output "patched" { value = [${calls.join(", ")}] }
    output "exact" {
      value = provider::sample::merge_patch(
        { set = toset(["a"]), third = 1 / 3, drop = 1 }, { list = tolist([1]), drop = null },
      ) == { set = toset(["a"]), third = 1 / 3, list = tolist([1]) }
    }`,
  );
  await workspace.apply();
  expect(await workspace.outputs()).toEqual({
    patched: patches.map(([, , result]) => result),
    exact: true,
  });
});

test("an access token is opened, renewed and closed at the API", async () => {
  const api = await sampleApi();
  const plugin = await launchPlugin({
    executable: api.setup.providers[address],
    env: api.setup.env,
  });
  onTestFinished(() => plugin.close());
  const json = (value: object) => ({ json: Buffer.from(JSON.stringify(value)) });
  const leases = async () => (await api.send("GET", "/access-tokens")).items;
  const typeName = "sample_access_token";
  await plugin.service.configureProvider({ config: json({}) });

  const opened = await plugin.service.openEphemeralResource({
    typeName,
    config: json({ scope: "a" }),
  });
  const lease = { typeName, private: opened.private };
  const renewed = await plugin.service.renewEphemeralResource(lease);
  expect(renewed.renewAt.seconds).toBeGreaterThanOrEqual(opened.renewAt.seconds);
  expect(await leases()).toMatchObject([{ scope: "a", renewals: 1 }]);
  await plugin.service.closeEphemeralResource(lease);
  expect(await leases()).toEqual([]);
});

test("a query stops at its limit, and its configuration imports with no change", async () => {
  const api = await sampleApi();
  const workspace = await workspaceFor("terraform", api, {
    "www/index.html": "Hello",
    "main.tf": `
      resource "sample_site" "made" {
        for_each = toset(["shop-a", "shop-b", "blog"])
        name     = each.key
        domain   = each.key == "shop-a" ? "a.example" : null
        assets   = { directory = "www" }
      }
      resource "sample_cdn" "edge" {
        label     = "edge"
        ips       = ["10.0.0.1"]
        hostnames = ["a.example"]
      }
      resource "terraform_data" "release" {
        input = sample_cdn.edge.id
        lifecycle {
          action_trigger {
            events  = [after_create]
            actions = [action.sample_purge_cache.edge]
          }
        }
      }
      action "sample_purge_cache" "edge" {
        config { cdn_id = sample_cdn.edge.id }
      }`,
  });
  expect((await workspace.apply()).unwrapped).toMatch(/Purged 50%.*Purged 100%/);
  const { resources, values } = await workspace.state();
  const blog = 'sample_site.made["blog"]';
  expect(resources[blog].identity).toEqual({ id: values[blog].id });

  const assets = values[blog].assets;
  for (let count = 0; count < 3; count++)
    await api.send("POST", "/sites", { name: "shop-z", assets });
  await api.send("DELETE", "/_test/requests");
  await workspace.write({
    "main.tf": "",
    "terraform.tfstate": null,
    "sites.tfquery.hcl": `
      list "sample_site" "shops" {
        provider = sample
        limit    = 3
        config { name_prefix = "shop" }
      }`,
  });
  const query = await workspace.run(["query", "-no-color", "-generate-config-out=found.tf"]);
  expect(query.output.match(/shop-\w|blog/g)?.sort(), query.output).toEqual([
    "shop-a",
    "shop-b",
    "shop-z",
  ]);
  expect(await api.requests()).toMatchObject([{ method: "GET", path: "/sites" }]);
  expect((await workspace.plan()).output).toContain(
    "3 to import, 0 to add, 0 to change, 0 to destroy",
  );
});

test("Terraform 1.5 runs the ordinary resources, and is told what it is too old for", async () => {
  const api = await sampleApi();
  const config = (name: string, more = "") => `
    resource "sample_site" "this" {
      name   = "${name}"
      assets = { directory = "www" }
    }
    resource "sample_cluster" "this" {
      name       = "${name}"
      node_pools = [{ name = "a" }]
      ${more}
    }
    resource "sample_tour" "this" {
      name   = "${name}"
      cities = { season = "spring" }
    }
    resource "sample_cdn" "this" {
      label     = "edge"
      ips       = ["10.0.0.1"]
      hostnames = ["${name}.example"]
      origin { host = "origin.example" }
    }
    resource "sample_stage" "this" {
      name       = "${name}"
      parameters = { a = [1, "b"] }
    }
    resource "sample_rest_object" "this" {
      path = "/things"
      body = { name = "${name}" }
    }`;
  const types = ["site", "cluster", "tour", "cdn", "stage", "rest_object"];
  const all = (action) => Object.fromEntries(types.map((type) => [`sample_${type}.this`, action]));
  await acceptanceTest({
    cli: await pinnedTool("terraform@1.5.7"),
    ...api.setup,
    steps: [
      { config: config("one"), files: { "www/index.html": "Hello" }, actions: all("create") },
      { config: config("one", 'password_wo = "hunter22"'), error: /password_wo.*1\.11/ },
      { config: config("two"), actions: all("update") },
    ],
  });
});
