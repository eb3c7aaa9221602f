import { tfplugin6 } from "@planwright/protocol";
import {
  isUnimplemented,
  type LaunchPluginOptions,
  launchPlugin,
  type ProviderClient,
} from "@planwright/protocol/client";
import { messageOf } from "../errors.ts";
import { withScratch } from "../files.ts";
import { progress, shown } from "../progress.ts";
import type { Project } from "../project/project.ts";
import { sourceCommand } from "../project/source.ts";
import { readBehavior } from "./behavior.ts";
import { schemaFromWire } from "./from-wire.ts";
import type { ProviderSchema } from "./model.ts";

export interface LoadedSchema {
  readonly schema: ProviderSchema;
  /** The provider's own answer, for embedding in an executable. */
  readonly response: tfplugin6.GetProviderSchema_Response;
  readonly identitySchemas: tfplugin6.GetResourceIdentitySchemas_Response["identitySchemas"];
}

/** Asks a running provider for its schema. Its error diagnostics become one error. */
export async function readSchema(service: ProviderClient): Promise<LoadedSchema> {
  const response = await service.getProviderSchema({});
  throwErrors(response.diagnostics);
  const identities = await service.getResourceIdentitySchemas({}).catch((error) => {
    if (!isUnimplemented(error)) throw error;
  });
  throwErrors(identities?.diagnostics ?? []);
  const identitySchemas = identities?.identitySchemas ?? {};
  return { response, identitySchemas, schema: schemaFromWire(response, identitySchemas) };
}

/** The schema, and what the provider says beyond it. */
export async function readSchemaAndBehavior(service: ProviderClient) {
  return { ...(await readSchema(service)), behavior: await readBehavior(service) };
}

/** Starts a provider executable of protocol 5 or 6 for as long as `use` takes. */
export async function withPlugin<T>(
  options: LaunchPluginOptions,
  use: (service: ProviderClient) => Promise<T>,
): Promise<T> {
  const plugin = await launchPlugin(options);
  try {
    return await use(plugin.service);
  } finally {
    await plugin.close();
  }
}

/** Runs a project's provider from its source for as long as `use` takes. */
export function withSourcePlugin<T>(
  project: Project,
  use: (service: ProviderClient) => Promise<T>,
): Promise<T> {
  progress(`Reading the schema of ${project.name}`);
  return withScratch(async (scratch) => {
    const command = await sourceCommand(project, scratch);
    return withPlugin(command, use).catch((error) => {
      throw new Error(inTermsOfEntry(messageOf(error), command.executable, project), {
        cause: error,
      });
    });
  });
}

/** The launcher speaks of Bun and of handshakes, but the author wrote an entry file. */
function inTermsOfEntry(message: string, bun: string, { entry }: Project): string {
  const subject = `The provider ${bun} `;
  if (!message.startsWith(subject)) return message;
  const [what = "", output] = message.slice(subject.length).split("\n\nIts last output:\n");
  if (output && /^exited with code [1-9]/.test(what)) {
    return `${shown(entry)} failed to start:\n\n${output}`;
  }
  const remedy = "It must call `await serve(...)`, and print nothing to stdout before that.";
  return [`${shown(entry)} ${what} ${remedy}`, output].filter(Boolean).join("\n\n");
}

export function errorTexts(diagnostics: readonly tfplugin6.Diagnostic[]): string[] {
  return diagnostics
    .filter(({ severity }) => severity !== tfplugin6.Diagnostic_Severity.WARNING)
    .map(({ summary, detail }) => [summary, detail].filter(Boolean).join(": "));
}

function throwErrors(diagnostics: readonly tfplugin6.Diagnostic[]): void {
  const errors = errorTexts(diagnostics);
  if (errors.length > 0) throw new Error(`The provider's schema is wrong.\n\n${errors.join("\n")}`);
}
