import { parseArgs } from "node:util";
import { servePlugin } from "@planwright/protocol";
import type { Provider } from "./definition/define-provider.ts";
import type { Definition } from "./definition/definition.ts";
import { prepareNetwork, withSystemCertificates } from "./runtime/network.ts";
import { createService } from "./service/create-service.ts";
import { containExits, containStrayErrors } from "./service/stray-errors.ts";

/** What `serve` takes beside the definitions. */
export interface ServeOptions {
  /** The source address that `--debug` announces, unless `--address` gives one. */
  readonly address?: string;
}

/**
 * Runs the provider for the Terraform or OpenTofu that started this process. With `--debug` on the
 * command line it runs by itself, and prints the variable that makes a CLI use it.
 */
export async function serve(
  provider: Pick<Provider, "name" | "load">,
  definitions: readonly Definition[],
  options: ServeOptions = {},
): Promise<void> {
  const { service, close, session } = createService(provider, definitions);
  const debug = debugRequest(provider.name, options);
  containStrayErrors(session);
  containExits(session, debug !== undefined);
  prepareNetwork();
  await servePlugin({
    service: withSystemCertificates(service),
    name: provider.name,
    debug,
    onShutdown: close,
  });
}

function debugRequest(name: string, options: ServeOptions): { address: string } | undefined {
  if (!process.argv.includes("--debug")) return undefined;
  const { address } = parseArgs({ options: { address: { type: "string" } }, strict: false }).values;
  return {
    address:
      typeof address === "string" ? address : (options.address ?? `example.com/local/${name}`),
  };
}
