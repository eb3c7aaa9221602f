import { mkdir, readFile, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Case, type Running, run } from "./server.ts";
import { resourceBlock } from "./six-steps.ts";

const cli = fileURLToPath(new URL("../../../../packages/cli", import.meta.url));

/** A generated provider, which is driven through the `planwright` command as its author would. */
export class Project {
  readonly #directory: string;
  readonly #name: string;

  constructor(directory: string, name: string) {
    this.#directory = directory;
    this.#name = name;
  }

  async generate({ document }: Running): Promise<void> {
    await mkdir(this.#directory);
    await this.#planwright("openapi", document, "--out", ".", "--name", this.#name, "--no-install");
    await symlink(join(cli, "node_modules"), join(this.#directory, "node_modules"));
    await run("npm", ["pkg", "set", "--json", "planwright.aot=false"], { cwd: this.#directory });
  }

  /** Makes each case's first configuration the resource's example, and returns what `learn` printed. */
  async learn(
    { endpoint, headers }: Running,
    cases: Readonly<Record<string, Case>>,
  ): Promise<string> {
    for (const [name, { config }] of Object.entries(cases)) {
      const type = `${this.#name}_${name}`;
      await writeFile(
        join(this.#directory, "examples/resources", type, "resource.tf"),
        resourceBlock(type, config),
      );
    }
    const flags = Object.entries(headers).flatMap(([name, value]) => [
      "--header",
      `${name}: ${value}`,
    ]);
    const learning = this.#planwright(
      "openapi",
      "learn",
      ...Object.keys(cases),
      "--endpoint",
      endpoint,
      ...flags,
    );
    return learning.catch((error) => (error.code === 3 ? error.stdout : Promise.reject(error)));
  }

  async override(lines: readonly string[]): Promise<void> {
    const path = join(this.#directory, "src/overrides.ts");
    await writeFile(
      path,
      (await readFile(path, "utf8")).replace("= {};", `= {\n${lines.join("\n")}\n};`),
    );
  }

  /** Returns the executable. */
  async build(): Promise<string> {
    await this.#planwright("build");
    return join(this.#directory, "dist", `terraform-provider-${this.#name}`);
  }

  async #planwright(...args: string[]): Promise<string> {
    const words = ["--conditions=planwright-source", join(cli, "src/bin.ts"), ...args];
    return (await run(process.execPath, words, { cwd: this.#directory })).stdout;
  }
}
