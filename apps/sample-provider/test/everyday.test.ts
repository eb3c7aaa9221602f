import { acceptanceTest } from "@planwright/testing";
import { describe, expect, test } from "vitest";
import { clis, sampleApi } from "./support.ts";

const cdn = (name: string, rest = "") =>
  `resource "sample_cdn" "${name}" {\nlabel = "l"\nips = []\nhostnames = []\n${rest}\n}\n`;

describe.each(clis)("%s", (cli) => {
  test("each mistake in a configuration is reported at its place", async () => {
    const { setup } = await sampleApi();
    const mistakes = `
      resource "sample_cluster" "twins" {
        name       = "c"
        node_pools = [{ name = "a" }, { name = "a", size = -1 }]
      }
      resource "sample_stage" "loud" {
        name = "s"
        method_setting "ya.da" { logging_level = "LOUD" }
      }
      data "sample_cluster" "neither" {}
      ${cdn("partial", "object_nested_scheme_property = { object_property = { account = null } }")}`;
    const repeated = "object_nested_scheme_property = { object_property = { account = 1 } }\n";
    const messages = [
      "Elements 0 and 1 of node_pools have the same name",
      "node_pools[1].size: must be at least 0 and at most 10000",
      'method_setting["ya.da"].logging_level must be one of "OFF", "ERROR"',
      "Set exactly one of id, name. None is set.",
      "object_nested_scheme_property.object_property.account is required",
    ];
    await acceptanceTest({
      cli,
      ...setup,
      steps: [
        {
          config: mistakes,
          error: messages[0],
          check: async ({ workspace }) => {
            const { unwrapped } = await workspace.run(["validate"]);
            for (const message of messages) expect(unwrapped).toContain(message);
          },
        },
        { config: cdn("twice", repeated + repeated), error: "Attribute redefined" },
        {
          config: 'resource "sample_site" "s" {\nname = "s"\nassets = { directory = "absent" }\n}',
          error: /The assets cannot be read.*assets.directory.*ENOENT/,
        },
      ],
    });
  });

  test("lookups find a cluster that create had to wait for, and any JSON at all", async () => {
    const api = await sampleApi();
    await api.fault({ method: "GET", path: "/clusters/", status: 404, times: 2 });
    await api.send("POST", "/clusters", { name: "main-too" });
    await api.send("PUT", "/_test/objects/answers/bare", '"foo"');
    await api.send("PUT", "/_test/objects/answers/nested", { a: [1, { b: null }] });
    const pool = { name: "a", size: 1, zone: "eu", id: /^pool/ };
    await acceptanceTest({
      cli,
      ...api.setup,
      steps: [
        {
          config: `
            resource "sample_cluster" "main" {
              name        = "main"
              node_pools  = [{ name = "a", zone = "EU" }]
              password_wo = "open sesame"
            }
            data "sample_cluster" "by_id" { id = sample_cluster.main.id }
            data "sample_cluster" "by_name" { name = sample_cluster.main.name }
            data "sample_rest_query" "bare" { path = "/answers/bare" }
            data "sample_rest_query" "nested" { path = "/answers/nested" }
            output "answers" {
              value = [data.sample_rest_query.bare.result, data.sample_rest_query.nested.result.a[0]]
            }`,
          values: {
            "data.sample_cluster.by_id": { name: "main", node_pools: [pool] },
            "data.sample_cluster.by_name": { id: /^cluster/, status: { version: "1.31.2" } },
          },
          outputs: { answers: ["foo", 1] },
          check: async ({ state, workspace }) => {
            const { id } = state.values["sample_cluster.main"];
            await api.send("POST", `/clusters/${id}/login`, { password: "open sesame" });
            expect(await workspace.read("terraform.tfstate")).not.toContain("sesame");
          },
        },
      ],
    });
  });

  test("a cluster that is not ready in time is saved as tainted, and a refusal points at its attribute", async () => {
    const api = await sampleApi();
    const body = { id: "any", phase: "provisioning" };
    await api.fault({ method: "GET", path: "/clusters/", status: 200, body, times: 1000 });
    await acceptanceTest({
      cli,
      ...api.setup,
      steps: [
        {
          config: `
            resource "sample_cluster" "slow" {
              name = "slow"
              timeouts { create = "3s" }
            }
            resource "sample_cdn" "refused" {
              label     = "l"
              ips       = ["nonsense"]
              hostnames = []
            }`,
          error:
            /^(?=.*did not finish in 3s.*last seen as: provisioning)(?=.*\d+: ips = \["nonsense"\])/,
          values: { "sample_cluster.slow": { id: /^cluster/ }, "sample_cdn.refused": null },
          check: async ({ state }) => {
            await api.send("DELETE", "/_test/faults");
            expect(state.resources["sample_cluster.slow"].tainted).toBe(true);
          },
        },
      ],
    });
  });

  test("parallel edits of one object all survive a busy API, and import by a composite id", async () => {
    const api = await sampleApi();
    await api.fault({ method: "PUT", path: "/cdns/", status: 503, times: 2 });
    const config = (count: number) => `
      ${cdn("shared", "lifecycle { ignore_changes = [hostnames] }")}
      resource "sample_cdn_hostname" "each" {
        count    = ${count}
        cdn_id   = sample_cdn.shared.id
        hostname = "h\${count.index}"
      }`;
    const hostnames = async () => (await api.send("GET", "/cdns")).items[0].hostnames.sort().join();
    await acceptanceTest({
      cli,
      ...api.setup,
      steps: [
        {
          config: config(6),
          check: async () => expect(await hostnames()).toBe("h0,h1,h2,h3,h4,h5"),
          imports: ["sample_cdn_hostname.each[0]"],
        },
        { config: config(1), check: async () => expect(await hostnames()).toBe("h0") },
      ],
    });
  });

  test("a failed update keeps the prior state, drift is undone, and what is gone is made again", async () => {
    const api = await sampleApi();
    const config = (name: string) => `
      resource "sample_stage" "kept" { name = "${name}" }
      resource "sample_stage" "gone" { name = "gone" }
      resource "sample_cluster" "gone" { name = "gone" }
      resource "sample_site" "gone" {
        name   = "gone"
        assets = { directory = "public" }
      }
      ${cdn("gone")}
      ${cdn("drifted", 'origin { host = "a" }')}`;
    const gone = ["stage", "cluster", "site", "cdn"];
    let values = {};
    await acceptanceTest({
      cli,
      ...api.setup,
      steps: [
        {
          config: config("old"),
          files: { "public/index.html": "" },
          check: ({ state }) => ({ values } = state),
        },
        {
          config: config("new"),
          before: () => api.fault({ method: "PUT", path: "/stages/" }),
          error: "failed with status 500",
          values: { "sample_stage.kept": { name: "old" } },
        },
        {
          before: async () => {
            for (const type of gone)
              await api.send("DELETE", `/${type}s/${values[`sample_${type}.gone`].id}`);
            const drifted = values["sample_cdn.drifted"];
            await api.send("PUT", `/cdns/${drifted.id}`, {
              ...drifted,
              origin: [{ host: "a", port: 1 }],
            });
          },
          actions: {
            ...Object.fromEntries(gone.map((type) => [`sample_${type}.gone`, "create" as const])),
            "sample_stage.kept": "update",
            "sample_cdn.drifted": "update",
          },
          values: { "sample_cdn.drifted": { origin: [{ port: 443 }] } },
        },
      ],
    });
  });
});
