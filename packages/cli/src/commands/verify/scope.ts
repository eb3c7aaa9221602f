import { PORT_FUNCTION, type PortStatus } from "@planwright/provider/internal";
import { UsageError } from "../../errors.ts";
import { isFailure, type Unconfigured } from "../../probe/unconfigured.ts";
import { CONCEPTS, type ProviderSchema } from "../../schema/model.ts";

const KINDS = { ...CONCEPTS, functions: "function" } as const;

/** A type or function that the new executable serves by itself. */
export interface Ported {
  readonly concept: keyof typeof KINDS;
  readonly name: string;
  /** Such as `resource acme_tour`. */
  readonly subject: string;
  /** Missing if the new executable cannot describe itself. */
  readonly status: PortStatus["definitions"][number] | undefined;
}

/** What is to be compared. */
export interface Scope {
  readonly ported: readonly Ported[];
  readonly passedThrough: number;
  /** Whether `--type` lets this name in. */
  isWanted(name: string): boolean;
  isPortedResource(name: string): boolean;
}

/** Only a Planwright provider answers. */
export async function portStatusOf(provider: Unconfigured): Promise<PortStatus | undefined> {
  const reply = await provider.ask((it, context) =>
    it.callFunction({ name: PORT_FUNCTION }, context),
  );
  const json = isFailure(reply) ? undefined : reply.result?.json;
  return json?.length ? JSON.parse(Buffer.from(json).toString()) : undefined;
}

export function scopeOf(
  old: ProviderSchema,
  current: ProviderSchema,
  port: PortStatus | undefined,
  wanted: readonly string[] = [],
): Scope {
  const statuses = new Map(port?.definitions.map((each) => [`${each.kind} ${each.name}`, each]));
  const shared = (Object.keys(KINDS) as Ported["concept"][]).flatMap((concept) =>
    Object.keys(old[concept])
      .filter((name) => Object.hasOwn(current[concept], name))
      .map((name): Ported => {
        const subject = `${KINDS[concept]} ${name}`;
        return { concept, name, subject, status: statuses.get(subject) };
      }),
  );
  const own = shared.filter(({ status }) => status || !port);
  const stranger = wanted.find((name) => !own.some((each) => each.name === name));
  if (stranger !== undefined) {
    throw new UsageError(
      shared.some(({ name }) => name === stranger)
        ? `${stranger} passes through to the old provider. Switch it on and build, or drop that --type.`
        : `--type names ${stranger}, which is not a type that both providers have.`,
    );
  }
  const isWanted = (name: string) => wanted.length === 0 || wanted.includes(name);
  const ported = own.filter(({ name }) => isWanted(name));
  const subjects = new Set(ported.map(({ subject }) => subject));
  return {
    ported,
    passedThrough: shared.length - own.length,
    isWanted,
    isPortedResource: (name) => subjects.has(`resource ${name}`),
  };
}
