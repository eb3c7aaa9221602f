import { basename } from "node:path";
import { createLogger, type tfplugin6 } from "@planwright/protocol";
import type { LaunchedPlugin, ProviderClient, RpcReply } from "@planwright/protocol/client";

export interface Command {
  readonly executable: string;
  readonly args: readonly string[];
  readonly startTimeout: number;
}

/** A child that is ready for any call. */
export interface Started {
  readonly plugin: LaunchedPlugin;
  readonly service: ProviderClient;
  readonly capabilities: Partial<tfplugin6.ServerCapabilities>;
  schema(): Promise<RpcReply<"getProviderSchema">>;
  /** The reply, or undefined from a provider that is older than the call. */
  ifImplemented<Reply>(call: Promise<Reply>): Promise<Reply | undefined>;
}

/** `abandoned` ends a child that is not ready yet. */
export async function start(command: Command, abandoned: AbortSignal): Promise<Started> {
  const { executable, startTimeout } = command;
  // Loading the client takes longer than starting the rest of the provider.
  const { launchPlugin, isUnimplemented } = await import("@planwright/protocol/client");
  const log = createLogger({ executable: basename(executable) });
  const plugin = await launchPlugin({
    ...command,
    signal: abandoned,
    env: { PLANWRIGHT_EXECUTABLES_DIR: undefined },
    onLog: ({ level, message, fields }) => log[level](message, fields),
  });
  log.debug("Started the other executable", { pid: plugin.pid });

  const { service } = plugin;
  const ifImplemented: Started["ifImplemented"] = (call) =>
    call.catch((error) => {
      if (!isUnimplemented(error)) throw error;
      return undefined;
    });
  let fetched: ReturnType<Started["schema"]> | undefined;
  const schema = (signal?: AbortSignal) => {
    fetched ??= service.getProviderSchema({}, { signal });
    return fetched;
  };

  const late = AbortSignal.timeout(Math.min(Math.ceil(startTimeout), 2 ** 31 - 1));
  const signal = AbortSignal.any([late, abandoned]);
  try {
    // The metadata is cheaper, but a provider on Go's mux that is asked for it first refuses every later call.
    const { serverCapabilities } = await schema(signal);
    return { plugin, service, capabilities: serverCapabilities ?? {}, schema, ifImplemented };
  } catch (error) {
    await plugin.close();
    if (!late.aborted) throw error;
    const last = plugin.lastOutput();
    throw new Error(
      `The provider ${executable} did not answer its first call within ${startTimeout} ms.` +
        (last && `\n\nIts last output:\n${last}`),
    );
  }
}
