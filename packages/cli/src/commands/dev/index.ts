import { defineCommand } from "../../command.ts";
import { EXIT } from "../../errors.ts";
import { withScratch } from "../../files.ts";
import { progress } from "../../progress.ts";
import { loadProject, type Project, projectOptions } from "../../project/project.ts";
import { sourceCommand } from "../../project/source.ts";
import { conditionFlags } from "../../toolchain/bun.ts";
import { startChild } from "./child.ts";
import { type Relay, startRelay } from "./relay.ts";
import { watchSources } from "./watch.ts";

/** A socket's path must fit about a hundred bytes, and TMPDIR can be longer. */
const SOCKET_PARENT = process.platform === "win32" ? undefined : "/tmp";

export const command = defineCommand({
  description:
    "Runs the provider from source, and restarts it when a file changes.\n" +
    "It prints a variable that makes terraform or tofu use this process, across restarts.",
  options: {
    inspect: { help: "Let a debugger attach" },
    node: { help: "Run on this Node.js (22.18 or later) and its debugger, instead of on Bun" },
    ...projectOptions,
  },
  async run(options) {
    const project = await loadProject(options);
    if (options.node && project.entry.endsWith("ts") && !process.features.typescript) {
      throw new Error(
        `Node.js ${process.versions.node} cannot run TypeScript. Use 22.18 or later, or leave out --node.`,
      );
    }
    await withScratch(async (scratch) => {
      const flags = options.inspect ? ["--inspect"] : [];
      const onBun = await sourceCommand(project, scratch, flags);
      const onNode = {
        executable: process.execPath,
        args: [...conditionFlags(), ...flags, project.entry],
      };
      const child = options.node ? { ...onBun, ...onNode } : onBun;
      const relay = await startRelay(() => startChild(child), scratch);
      const stopWatching = watchSources(project.root, relay.reload);
      progress("Run this where you use terraform or tofu. It holds until you stop with Ctrl-C.\n");
      console.log(reattachCommand(project, relay));
      progress("");
      await interrupted();
      stopWatching();
      await relay.close();
    }, SOCKET_PARENT);
    return EXIT.ok;
  },
});

function reattachCommand({ name, address = `hashicorp/${name}` }: Project, relay: Relay): string {
  const value = JSON.stringify({
    // `Test` keeps the CLI from ending this process when it is done.
    [address]: {
      Protocol: "grpc",
      ProtocolVersion: 6,
      Pid: process.pid,
      Test: true,
      Addr: relay.address,
    },
  });
  return `${process.platform === "win32" ? "$env:" : "export "}TF_REATTACH_PROVIDERS='${value}'`;
}

function interrupted(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, resolve);
  });
}
