import { readFileSync } from "node:fs";
import { availableParallelism, cpus, loadavg, totalmem } from "node:os";
import { run } from "./build.ts";

/** Most machines set none of these, and each makes Bun read more certificates at launch. */
export const NO_EXTRA_CERTIFICATES = {
  NODE_EXTRA_CA_CERTS: undefined,
  SSL_CERT_FILE: undefined,
  SSL_CERT_DIR: undefined,
};

/** What a reader needs to judge or repeat a run. */
export async function describeEnvironment(): Promise<Record<string, string>> {
  const modules = readFileSync(new URL("../go/go.mod", import.meta.url), "utf8");
  const cli = readFileSync(new URL("../../../packages/cli/package.json", import.meta.url), "utf8");
  const versionOf = (name: string) => versionIn(modules.split(`/${name} `)[1]);
  const tool = (program: string) => run(program, "version").then(versionIn, () => "not found");
  return {
    Machine: `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, ${Math.round(totalmem() / 2 ** 30)} GiB, Linux ${process.arch}`,
    "Load at the start": loadavg()[0]?.toFixed(1) ?? "unknown",
    "Node.js": process.versions.node,
    Bun: versionIn(cli.split("@oven/bun-linux-x64")[1]),
    Terraform: await tool("terraform"),
    Go: await tool("go"),
    Framework: versionOf("terraform-plugin-framework"),
    SDKv2: versionOf("terraform-plugin-sdk/v2"),
  };
}

function versionIn(text = ""): string {
  return /\d+\.\d+(\.\d+)?/.exec(text)?.[0] ?? "unknown";
}
