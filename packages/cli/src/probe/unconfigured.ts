import { resolve } from "node:path";
import type { tfplugin6 } from "@planwright/protocol";
import {
  type LaunchedPlugin,
  launchPlugin,
  type ProviderClient,
} from "@planwright/protocol/client";
import { messageOf } from "../errors.ts";
import { withScratch } from "../files.ts";
import { errorTexts, readSchema } from "../schema/load.ts";
import type { ProviderSchema } from "../schema/model.ts";
import type { Variables } from "./variables.ts";

/** The calls that change nothing. */
export type HarmlessCalls = Pick<
  ProviderClient,
  | "validateProviderConfig"
  | "validateResourceConfig"
  | "validateDataResourceConfig"
  | "validateEphemeralResourceConfig"
  | "upgradeResourceState"
  | "planResourceChange"
  | "importResourceState"
  | "callFunction"
>;

export interface Failure {
  readonly failure: string;
  /** A crash includes a hang. It is how a Go provider misses its client. */
  readonly cause: "refusal" | "no client" | "crash";
  readonly problems?: readonly Problem[];
}

/** One error of a refusal. */
export interface Problem {
  /** The dotted name of its attribute, or of a set around that. It may be empty. */
  readonly at: string;
  readonly text: string;
}

/** A provider that is never configured, and that is started again when it crashes for that reason. */
export interface Unconfigured {
  readonly schema: ProviderSchema;
  /** One call at a time, so that a crash is blamed on the right one. */
  ask<Reply extends object>(
    call: (service: HarmlessCalls, context: { signal: AbortSignal }) => Promise<Reply>,
  ): Promise<Reply | Failure>;
}

const CALL_TIMEOUT_MS = 20_000;
const KEPT_VARIABLES = /^(PATH|SystemRoot|TMPDIR|TEMP|TMP)$/i;

/**
 * Runs a provider in an empty directory, without the variables and the home directory in which it
 * could find credentials, or defaults that are only this user's. Given its `schema`, it starts on
 * first use.
 */
export function withUnconfigured<T>(
  executable: string,
  use: (provider: Unconfigured) => Promise<T>,
  { schema, variables }: { readonly schema?: ProviderSchema; readonly variables?: Variables } = {},
): Promise<T> {
  return withScratch(async (cwd) => {
    // Go otherwise spends much of its time on a trace of every call, and on collecting garbage.
    const quick = { TF_LOG_SDK: "off", TF_LOG_SDK_PROTO: "off", GOGC: "400" };
    const env = { ...emptyEnvironment(cwd, variables), ...quick };
    let plugin: LaunchedPlugin | undefined;
    const launch = async () => {
      plugin = await launchPlugin({ executable: resolve(executable), cwd, env });
      return plugin.service;
    };

    const ask: Unconfigured["ask"] = async (call) => {
      const service = plugin ? plugin.service : await prepare(await launch());
      try {
        const reply = await call(service, { signal: AbortSignal.timeout(CALL_TIMEOUT_MS) });
        return refusalIn(reply) ?? reply;
      } catch (error) {
        await plugin?.close();
        plugin = undefined;
        return { failure: messageOf(error).split("\n")[0] ?? "", cause: "crash" };
      }
    };
    try {
      return await use({ schema: schema ?? (await readSchema(await launch())).schema, ask });
    } finally {
      await plugin?.close();
    }
  });
}

/** What to add to this process's environment, so that little but `variables` is left. */
export function emptyEnvironment(home: string, variables?: Variables): NodeJS.ProcessEnv {
  const hidden = Object.keys(process.env).filter((name) => !KEPT_VARIABLES.test(name));
  const unset = Object.fromEntries(hidden.map((name) => [name, undefined]));
  return { ...unset, ...variables, HOME: home, USERPROFILE: home };
}

/** Many providers rely on being asked for their schema first. */
async function prepare(service: ProviderClient): Promise<ProviderClient> {
  await service.getProviderSchema({});
  return service;
}

export function refusalIn(reply: {
  diagnostics?: readonly tfplugin6.Diagnostic[];
}): Failure | undefined {
  const problems = (reply.diagnostics ?? []).flatMap((each) =>
    errorTexts([each]).map((text) => ({ at: dottedName(each.attribute), text })),
  );
  if (problems.length === 0) return undefined;
  // Go reports them in no fixed order.
  const failure = problems
    .map(({ text }) => text)
    .sort()
    .join("\n");
  // A crash behind the mux, and `process.exit` in a handler, come back as diagnostics.
  if (/^The provider('s other executable failed| tried to exit)/m.test(failure))
    throw new Error(failure);
  const cause = /^Provider is not configured/m.test(failure) ? "no client" : "refusal";
  return { failure, cause, problems };
}

export function dottedName(path: tfplugin6.AttributePath | undefined): string {
  return (path?.steps ?? [])
    .flatMap(({ selector }) => (selector.case === "attributeName" ? selector.value : []))
    .join(".");
}

export function isFailure(result: unknown): result is Failure {
  return typeof result === "object" && result !== null && "failure" in result;
}
