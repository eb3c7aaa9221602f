import { resolve } from "node:path";
import {
  type LaunchedPlugin,
  launchPlugin,
  type ProviderClient,
} from "@planwright/protocol/client";
import { messageOf } from "../errors.ts";
import { withScratch } from "../files.ts";
import { errorTexts, readSchema } from "../schema/load.ts";
import type { ProviderSchema } from "../schema/model.ts";

/** The calls that change nothing and read nothing remote. */
export type HarmlessCalls = Pick<
  ProviderClient,
  | "validateProviderConfig"
  | "validateResourceConfig"
  | "upgradeResourceState"
  | "planResourceChange"
>;

export interface Failure {
  readonly failure: string;
  /** A crash includes a hang. It is how a Go provider misses its client. */
  readonly cause: "refusal" | "no client" | "crash";
}

/** A provider that is never configured, and that is started again when it crashes for that reason. */
export interface Unconfigured {
  readonly schema: ProviderSchema;
  /** One call at a time, so that a crash is blamed on the right one. */
  ask<
    Reply extends Pick<Awaited<ReturnType<HarmlessCalls["validateResourceConfig"]>>, "diagnostics">,
  >(
    call: (service: HarmlessCalls, context: { signal: AbortSignal }) => Promise<Reply>,
  ): Promise<Reply | Failure>;
}

const CALL_TIMEOUT_MS = 20_000;
const KEPT_VARIABLES = /^(PATH|SystemRoot|TMPDIR|TEMP|TMP)$/i;

/**
 * Runs a provider in an empty directory, without the variables and the home directory in which it
 * could find credentials, or defaults that are only this user's.
 */
export function withUnconfigured<T>(
  executable: string,
  use: (provider: Unconfigured) => Promise<T>,
): Promise<T> {
  return withScratch(async (cwd) => {
    const hidden = Object.keys(process.env).filter((name) => !KEPT_VARIABLES.test(name));
    const unset = Object.fromEntries(hidden.map((name) => [name, undefined]));
    const env = { ...unset, HOME: cwd, USERPROFILE: cwd };
    let plugin: LaunchedPlugin | undefined;
    const launch = async () => {
      plugin = await launchPlugin({ executable: resolve(executable), cwd, env });
      return { service: plugin.service, ...(await readSchema(plugin.service)) };
    };

    const ask: Unconfigured["ask"] = async (call) => {
      const { service } = plugin ?? (await launch());
      try {
        const reply = await call(service, { signal: AbortSignal.timeout(CALL_TIMEOUT_MS) });
        const failure = errorTexts(reply.diagnostics).join("\n");
        if (!failure) return reply;
        // A crash behind the mux, and `process.exit` in a handler, come back as diagnostics.
        if (/^The provider('s other executable failed| tried to exit)/m.test(failure))
          throw new Error(failure);
        const cause = /^Provider is not configured/m.test(failure) ? "no client" : "refusal";
        return { failure, cause };
      } catch (error) {
        await plugin?.close();
        plugin = undefined;
        return { failure: messageOf(error).split("\n")[0] ?? "", cause: "crash" };
      }
    };
    try {
      return await use({ schema: (await launch()).schema, ask });
    } finally {
      await plugin?.close();
    }
  });
}

export function isFailure(result: unknown): result is Failure {
  return typeof result === "object" && result !== null && "failure" in result;
}
