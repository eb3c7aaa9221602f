import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { acceptanceTest } from "@planwright/testing";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";

const SOURCE = "example.com/planwright/old";
const built = mkdtempSync(join(tmpdir(), "planwright-legacy-"));
const providers = { [SOURCE]: join(built, "terraform-provider-old") };

// A CLI starts the provider dozens of times, and an executable starts faster than source does.
beforeAll(() => {
  const [bin, project] = ["../../cli/src/bin.ts", "fixtures"].map((it) =>
    fileURLToPath(new URL(it, import.meta.url)),
  );
  const build = ["build", "--project", project, "--out", built, "--no-aot"];
  execFileSync(process.execPath, ["--conditions=planwright-source", bin, ...build], {
    stdio: "pipe",
  });
  return () => rmSync(built, { recursive: true });
});

function openStore() {
  const folder = mkdtempSync(join(tmpdir(), "planwright-legacy-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return {
    env: { OLD_FOLDER: folder },
    get: (id) => JSON.parse(readFileSync(join(folder, `${id}.json`), "utf8")),
    put: (id, object) => writeFileSync(join(folder, `${id}.json`), JSON.stringify(object)),
  };
}

const firewalls = ({ level, port, protocol, priority, bare = "" }) => `
  resource "old_firewall" "full" {
    name    = "full"
    enabled = false
    secret  = "hunter2"
    logging { level = "${level}" }
    rule {
      port     = 22
      protocol = "${protocol}"
    }
    rule {
      port     = ${port}
      protocol = "tcp"
    }
    timeouts { create = "1m" }
  }
  resource "old_firewall" "bare" {
    name = "bare"
    ${bare}
  }
  resource "old_firewall" "ranked" {
    name     = "ranked"
    priority = ${priority}
  }
  resource "old_stage" "s" {
    method_setting "ya.da" { level = "DEBUG" }
    method_setting "bada" { metrics = ${port === 80} }
    routes = { "a.b" = { metrics = true } }
  }
  resource "old_native_site" "n" { title = data.old_image.base.name }
  data "old_image" "base" {}
`;

const stored = (type, name, schema_version, attributes) => ({
  mode: "managed",
  type,
  name,
  provider: `provider["${SOURCE}"]`,
  instances: [{ schema_version, ...attributes }],
});

describe.each(["terraform", "tofu"])("under %s", (cli) => {
  test("a resource that uses the hard parts of helper/schema lives beside a native one", async () => {
    const store = openStore();
    store.put("image-base", "v1");
    const edited = { level: "debug", port: 443, protocol: "TCP", priority: -1 };
    await acceptanceTest({
      cli,
      providers,
      env: store.env,
      steps: [
        {
          name: "create",
          config: firewalls({ level: "info", port: 80, protocol: "tcp", priority: 0 }),
          values: {
            "old_firewall.full": {
              secret: "f3bbbd66a63d4bf1747940578ec3d0103530e21d",
              logging: [{ level: "info", days: 7 }],
            },
            "old_firewall.bare": {
              priority: 100,
              enabled: null,
              logging: [{ level: "info", days: 30 }],
            },
            "old_stage.s": { level: "DEBUG", routes: { "a.b": { level: "OFF", metrics: true } } },
            "data.old_image.base": { id: "base", digest: "v1" },
          },
          check() {
            expect(store.get("full")).toMatchObject({ secret: "hunter2", enabled: false });
            expect(store.get("bare")).not.toHaveProperty("enabled");
            expect(store.get("ranked")).toMatchObject({ priority: 0, priorityWasSet: true });
            expect(store.get("native").title).toBe("base");
          },
        },
        {
          name: "edit, while the image moves on",
          config: firewalls(edited),
          before: () => store.put("image-base", "v2"),
          actions: {
            "old_firewall.full": "update",
            "old_firewall.bare": "update",
            "old_firewall.ranked": "replace",
            "old_stage.s": "update",
          },
          planned: { "old_firewall.bare": { id: "bare", image_digest: "v2", priority: 100 } },
          replacePaths: { "old_firewall.ranked": ["priority"] },
          check: () =>
            expect(store.get("full").calls).toEqual(["logging.0.level", "remove 80", "add 443"]),
          imports: { "old_firewall.bare": { ignore: ["image_digest"] } },
        },
        {
          name: "a partial update saves nothing, and a half-made object is tainted",
          config: `${firewalls({ ...edited, bare: 'logging { level = "refused" }' })}
            resource "old_firewall" "half" {
              name = "half"
              logging { level = "refused" }
            }`,
          error: "the log service refused",
          values: { "old_firewall.bare": { logging: [{ level: "info", days: 30 }] } },
          check: ({ state }) => expect(state.resources["old_firewall.half"].tainted).toBe(true),
        },
      ],
    });
  });

  test("identity, provider metadata, raw configuration and errors work as in Go", async () => {
    const store = openStore();
    store.put("older", {});
    // OpenTofu 1.11 has no identities.
    const identities = cli === "terraform";
    const older = stored("old_bucket", "older", 0, {
      attributes: { id: "older", name: "older" },
      ...(identities && { identity_schema_version: 0, identity: { title: "older" } }),
    });
    const config = `
      terraform {
        required_providers { old = { source = "${SOURCE}" } }
        provider_meta "old" { module_name = "shop" }
      }
      resource "old_bucket" "older" { name = "older" }
      resource "old_bucket" "a" {
        name   = "a"
        key_wo = "hunter2"
      }
      resource "old_bucket" "b" {
        name = "b"
        key  = "plain"
      }`;
    const state = { version: 4, terraform_version: "1.0.0", serial: 1, resources: [older] };
    await acceptanceTest({
      cli,
      providers,
      env: store.env,
      steps: [
        {
          config,
          files: { "terraform.tfstate": JSON.stringify(state) },
          warning: "key_wo does the same as key",
          imports: { "old_bucket.a": { identity: identities } },
          check({ state }) {
            expect(store.get("a")).toEqual({ key: "hunter2", meta: { module_name: "shop" } });
            for (const name of identities ? ["a", "older"] : [])
              expect(state.resources[`old_bucket.${name}`].identity).toEqual({
                name,
                region: "north",
              });
          },
        },
        {
          config: `${config}\nresource "old_bucket" "c" { name = "taken" }`,
          error: /Error: (a very ){20}long name is taken\n/,
        },
      ],
    });
  });

  test("old state is migrated, upgraded, moved and taken native with nothing to change", async () => {
    const flat = { attributes_flat: { id: "a", label: "Home", size: "0", cert: "c" } };
    const json = {
      attributes: { id: "b", title: "Home", size: 0, tls: [{ cert: "c", note: "" }] },
    };
    const resources = [
      stored("old_site", "flat", 0, flat),
      stored("old_site", "moved", 2, json),
      stored("old_native_site", "upgraded", 2, json),
    ];
    const native = (name) => `resource "old_native_site" "${name}" {
      title = "Home"
      tls   = { cert = "c" }
    }`;
    const tookNative = { id: "b", size: null, tls: { cert: "c", note: null } };
    await acceptanceTest({
      cli,
      providers,
      env: openStore().env,
      steps: [
        {
          files: {
            "terraform.tfstate": JSON.stringify({
              version: 4,
              terraform_version: "1.0.0",
              serial: 1,
              resources,
            }),
          },
          config: `
            resource "old_site" "flat" {
              title = "Home"
              tls { cert = "c" }
            }
            ${native("upgraded")}
            ${native("moved")}
            moved {
              from = old_site.moved
              to   = old_native_site.moved
            }`,
          actions: {},
          values: {
            "old_site.flat": { id: "a", title: "Home", size: 0 },
            "old_native_site.moved": tookNative,
            "old_native_site.upgraded": tookNative,
          },
        },
      ],
    });
  });
});
