import { tfplugin6 } from "@planwright/protocol";
import { type LaunchedPlugin, launchPlugin } from "@planwright/protocol/client";
import { NO_EXTRA_CERTIFICATES } from "./environment.ts";
import type { Subject } from "./subjects.ts";

// The Go SDKs write trace logs unless told not to, and reading them here would count against Go.
const quiet = {
  TF_LOG: undefined,
  TF_LOG_PROVIDER: "off",
  TF_LOG_SDK: "off",
  TF_LOG_SDK_PROTO: "off",
  TF_LOG_SDK_FRAMEWORK: "off",
  TF_LOG_SDK_HELPER_SCHEMA: "off",
};

export function launch({ name, path, env }: Subject): Promise<LaunchedPlugin> {
  const command =
    name === "node" ? { executable: process.execPath, args: [path] } : { executable: path };
  return launchPlugin({ ...command, env: { ...quiet, ...NO_EXTRA_CERTIFICATES, ...env } });
}

/** Throws on an error diagnostic, so that a quick refusal is never timed as a quick answer. */
export function succeeded<Reply extends { diagnostics: tfplugin6.Diagnostic[] }>(reply: Reply) {
  const error = reply.diagnostics.find(
    ({ severity }) => severity === tfplugin6.Diagnostic_Severity.ERROR,
  );
  if (error) throw new Error(`${error.summary}: ${error.detail}`);
  return reply;
}
