import { fileURLToPath } from "node:url";
import { describe, expect, test, vi } from "vitest";
import { attached } from "../concepts/support.ts";

const vault = fileURLToPath(new URL("vault.ts", import.meta.url));
const key = (name, body = "") => `
resource "vault_key" "${name}" {
  name = "${name}"
  ${body}
  part {
    key = "k"
    ${body.startsWith("note") ? "" : body}
  }
}`;

describe.each(["terraform", "tofu"])("%s", (cli) => {
  async function start() {
    const workspace = await attached(cli, { vault });
    return {
      ...workspace,
      saved: async () =>
        Object.fromEntries(
          (await workspace.stored()).resources.map(({ name, instances }) => [
            name,
            { ...instances[0].attributes, status: instances[0].status },
          ]),
        ),
      remote: async (name) => JSON.parse(await workspace.read(name)),
    };
  }
  const secrets = ({ secret, part }) => [secret, part[0].secret];
  const actions = (plan) => Object.values(plan.changes).map(({ action }) => action);

  test("values that were never recorded are adopted once, after an import and after a release", async () => {
    const workspace = await start();
    const imports = ["a", "b"]
      .map((name) => `import {\n to = vault_key.${name}\n id = "${name}"\n}\n`)
      .join("");
    const later = 'resource "terraform_data" "later" { input = "p" }';
    const config = (a) =>
      [key("a", a), key("b", "password = terraform_data.later.output"), later, ""].join("\n");
    await workspace.write({
      a: '{"name":"a","serial":1}',
      b: '{"name":"b","serial":1}',
      "main.tf": config('password = "p"') + imports,
    });
    expect((await workspace.apply()).output).toMatch(
      /adopted without replacement.*-replace.*2 imported, 1 added, 2 changed, 0 destroyed/s,
    );
    expect([await workspace.remote("a"), await workspace.remote("b")]).toMatchObject([
      { writes: "update" },
      { writes: "update" },
    ]);
    expect((await workspace.plan()).empty).toBe(true);

    // As the release before `firmware` saved it.
    await workspace.write({
      "terraform.tfstate": (await workspace.read("terraform.tfstate")).replace(
        /"firmware": ?"bios",/g,
        "",
      ),
    });
    expect((await workspace.apply()).output).toContain("0 added, 2 changed, 0 destroyed");
    for (const edit of ['password = "q"', 'password = "p"\nfirmware = "uefi"']) {
      await workspace.write(config(edit));
      expect(actions(await workspace.plan()).sort()).toEqual(["no-op", "no-op", "replace"]);
    }
  });

  test("no secret and no object is lost, and a reply without the object changes nothing", async () => {
    const workspace = await start();
    await workspace.write(key("a") + key("b", 'note = "fail"') + key("c", 'note = "infinite"'));
    expect((await workspace.run("apply", "-auto-approve")).output).toMatch(
      /cannot\s+hold\s+an\s+infinite/,
    );
    const created = await workspace.saved();
    expect(Object.values(created).flatMap(secrets)).toEqual(Array(6).fill("secret-1"));
    expect(Object.values(created).map(({ status }) => status)).toEqual([
      undefined,
      "tainted",
      "tainted",
    ]);

    await workspace.write(key("a", 'note = "fail"'));
    expect((await workspace.run("apply", "-auto-approve")).exitCode).toBe(1);
    expect(secrets((await workspace.saved()).a)).toEqual(["secret-2", "secret-2"]);
    expect((await workspace.plan()).empty).toBe(true);

    await workspace.write({ maintenance: "" });
    expect((await workspace.run("apply", "-auto-approve")).output).toContain(
      "none of the schema's attributes",
    );
    expect((await workspace.saved()).a.name).toBe("a");
  });

  test("a move replaces nothing, secrets follow their elements, and a refused delete stays", async () => {
    const workspace = await start();
    const ring = (...names) => `
resource "vault_ring" "a" {
  name    = "a"
  seed    = "s"
  members = ${JSON.stringify(names.map((name) => ({ name })))}
}
`;
    await workspace.write(key("a"));
    await workspace.apply();
    await workspace.write(`${ring("x", "y")}moved {\n from = vault_key.a\n to = vault_ring.a\n}`);
    expect((await workspace.apply()).output).toContain("0 added, 1 changed, 0 destroyed");

    await workspace.write(ring("y"));
    await workspace.apply();
    expect(await workspace.remote("a")).toMatchObject({ serial: 1, members: [{ name: "y" }] });
    expect((await workspace.saved()).a.members).toEqual([{ name: "y", secret: "of-y" }]);
    expect((await workspace.plan()).empty).toBe(true);

    await workspace.write({ maintenance: "" });
    expect((await workspace.run("destroy", "-auto-approve")).output).toContain("HTTP 503: later");
    expect((await workspace.saved()).a.name).toBe("a");
  });

  test("Ctrl-C lets a create's request finish, and the object is saved", async () => {
    const workspace = await start();
    await workspace.write(key("a", 'note = "slow"'));
    const command = workspace.start("apply", "-auto-approve");
    await vi.waitFor(() => workspace.remote("a"), { timeout: 120_000, interval: 50 });
    command.process.kill("SIGINT");
    await command.result;
    expect(secrets((await workspace.saved()).a)).toEqual(["secret-1", "secret-1"]);
    expect((await workspace.plan()).empty).toBe(true);
  });
});
