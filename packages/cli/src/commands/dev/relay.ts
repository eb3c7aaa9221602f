import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { progress } from "../../progress.ts";
import type { Child } from "./child.ts";

/** A fixed address in front of a provider that restarts. */
export interface Relay {
  /** As `TF_REATTACH_PROVIDERS` spells it. */
  readonly address: { readonly Network: "unix" | "tcp"; readonly String: string };
  /** Restarts the provider as soon as no CLI is connected, so that no apply is cut short. */
  reload(): void;
  close(): Promise<void>;
}

export async function startRelay(start: () => Child, scratch: string): Promise<Relay> {
  const connections = new Set<Socket>();
  let current = Promise.resolve(launch());
  let stale = false;
  let closed = false;

  function launch(): Child {
    const child = start();
    void child.address.then((address) => {
      if (address) progress("The provider is ready.");
      else if (!closed) progress("The provider is not running. Save a file to start it again.");
    });
    return child;
  }

  function restartIfIdle() {
    if (!stale || closed || connections.size > 0) return;
    stale = false;
    // One after the other, as both would want the debugger's port.
    current = current.then(async (old) => {
      await old.address;
      await old.stop();
      return launch();
    });
  }

  const server = createServer(async (client) => {
    connections.add(client);
    client
      .on("error", () => {})
      .on("close", () => {
        connections.delete(client);
        restartIfIdle();
      });
    const address = await (await current).address;
    if (!address || client.destroyed) return void client.destroy();
    const provider = connect(address);
    // It has crashed, so the next command gets a new one.
    provider.on("error", () => (stale = true)).on("close", () => client.destroy());
    client.on("close", () => provider.destroy());
    client.pipe(provider).pipe(client);
  });

  const path = process.platform === "win32" ? undefined : join(scratch, "dev.sock");
  await once(server.listen(path ? { path } : { host: "127.0.0.1", port: 0 }), "listening");
  return {
    address: path
      ? { Network: "unix", String: path }
      : { Network: "tcp", String: `127.0.0.1:${(server.address() as AddressInfo).port}` },
    reload() {
      progress(connections.size > 0 ? "Reloading when the CLI has finished." : "Reloading.");
      stale = true;
      restartIfIdle();
    },
    async close() {
      closed = true;
      server.close();
      for (const connection of connections) connection.destroy();
      await (await current).stop();
    },
  };
}
