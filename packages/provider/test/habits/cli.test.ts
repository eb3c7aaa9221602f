import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { attached } from "../concepts/support.ts";

const dns = fileURLToPath(new URL("dns.ts", import.meta.url));
const common = `
  name    = "www"
  address = "192.0.2.7"
  auth    = jsonencode({ user = "u", password = "p" })
  tags    = { team = "a" }`;
const provider = (extra = 'default_tags = { env = "test" }') => `
provider "dns" {
  project = "p"
  ${extra}
}
`;
const record = (body) => `
resource "dns_record" "it" {${common}
  ${body}
  part {${common}
    ${body}
  }
}
`;
const importing = 'import {\n  to = dns_record.it\n  id = "1"\n}\n';

test.each(["terraform", "tofu"])(
  "under %s, every habit holds in plan, apply, refresh and import",
  async (cli) => {
    const workspace = await attached(cli, { dns });
    const remote = async () => {
      const { data } = JSON.parse(await workspace.read("record"));
      return [data, data.part[0]];
    };
    const planFor = async (config) => {
      await workspace.write(config);
      return workspace.plan();
    };
    const change = async (config) => (await planFor(config)).changes["dns_record.it"];
    const twice = (it) => [it, it];

    const first = 'ttl = 5\nlabels = { a = "1", b = "2" }';
    await workspace.write(provider() + record(`domain = "ex.test"\n${first}`));
    expect((await workspace.apply()).output).toContain("is now called zone");
    expect(await remote()).toMatchObject(
      twice({ name: "www.ex.test", project: "p", ttl: 5, tags: { env: "test", team: "a" } }),
    );
    expect((await planFor(provider() + record(`zone = "ex.test"\n${first}`))).empty).toBe(true);

    const second = record('zone = "ex.test"\nlabels = { a = "1" }');
    expect(await change(provider() + second)).toMatchObject({ action: "update", unknown: [] });
    await workspace.apply();
    expect((await remote()).map(({ ttl, labels }) => ({ ttl, labels }))).toEqual(
      twice({ ttl: 60, labels: { a: "1", managed_by: "api" } }),
    );

    const later = 'resource "terraform_data" "later" { input = "x" }\n';
    const unknownToken = provider(
      'default_tags = { env = "test" }\ntoken = terraform_data.later.output',
    );
    expect(await change(unknownToken + second + later)).toMatchObject({ action: "no-op" });
    const unknownTag =
      provider("default_tags = { env = terraform_data.later.output }") + second + later;
    const { action, unknown } = await change(unknownTag);
    expect(
      [action, unknown.map((path) => path.replace(/.*\./, ""))],
      JSON.stringify(unknown),
    ).toEqual(["update", ["tags_all", "tags_all"]]);
    await workspace.apply();
    expect(await remote()).toMatchObject(twice({ tags: { env: "x" } }));

    const settled = provider('default_tags = { env = "x" }');
    await workspace.write({ "terraform.tfstate": null, "main.tf": settled + second + importing });
    expect((await workspace.apply()).output).toContain(
      "1 imported, 0 added, 1 changed, 0 destroyed",
    );
    expect((await workspace.plan()).empty).toBe(true);
  },
);

// OpenTofu does not ask the provider for the configuration that it generates.
test("Terraform generates one of two arguments that exclude each other, and no old name", async () => {
  const workspace = await attached("terraform", { dns });
  await workspace.write(provider() + record('zone = "ex.test"'));
  await workspace.apply();
  await workspace.write({
    "terraform.tfstate": null,
    "main.tf": provider() + importing.replace("to =", "provider = dns\n  to ="),
  });
  const { exitCode, output } = await workspace.run("plan", "-generate-config-out=generated.tf");
  expect(exitCode, output).toBe(0);
  const generated = await workspace.read("generated.tf");
  expect(
    generated.match(/^\s*(address|alias|domain) += "/gm).map((line) => line.trim().split(" ")[0]),
  ).toEqual(["address", "address"]);
});
