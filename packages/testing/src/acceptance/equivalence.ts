import { isUnimplemented, launchPlugin } from "@planwright/protocol/client";
import { IMPORTED_FUNCTION } from "@planwright/provider/internal";
import { type Json, parseJson, stringifyJson } from "@planwright/types";
import type { Environment } from "./command.ts";
import type { Plan } from "./plan.ts";
import { commandFor, type Providers } from "./providers.ts";
import type { State } from "./state.ts";

/** How the CLI starts the providers of a step. */
export interface LaunchOptions {
  readonly providers: Providers;
  readonly env: Environment | undefined;
}

interface PlannedJson {
  readonly address: string;
  readonly type: string;
  readonly provider_name: string;
}

/**
 * An imported object's values, with the applied ones wherever its schema says that they are the same.
 * Only the provider can tell, as an equivalence is code. One from another SDK gives no answer.
 */
export async function askProvider(
  address: string,
  plan: Plan,
  state: State,
  { providers, env, cwd }: LaunchOptions & { readonly cwd: string },
): Promise<Json | undefined> {
  const changes = (plan.json.resource_changes ?? []) as unknown as PlannedJson[];
  const planned = changes.find((each) => each.address === address);
  // The CLI adds its default registry to an address that names none.
  const [, source] =
    Object.entries(providers).find(([name]) =>
      `/${planned?.provider_name}`.endsWith(`/${name.toLowerCase()}`),
    ) ?? [];
  const imported = plan.changes[address]?.before;
  if (!planned || !source || !imported) return undefined;

  const question = stringifyJson({ type: planned.type, applied: state.values[address], imported });
  const plugin = await launchPlugin({ ...commandFor(source), env, cwd });
  try {
    const request = { name: IMPORTED_FUNCTION, arguments: [{ json: Buffer.from(question) }] };
    const json = (await plugin.service.callFunction(request)).result?.json;
    return json?.length ? parseJson(new TextDecoder().decode(json)) : undefined;
  } catch (error) {
    if (!isUnimplemented(error)) throw error;
    return undefined;
  } finally {
    await plugin.close();
  }
}
