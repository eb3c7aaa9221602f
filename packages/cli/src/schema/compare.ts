import {
  compareWording,
  type Difference,
  differences,
  paired,
  type SchemaChange,
} from "./change.ts";
import { compareFunctions } from "./compare-functions.ts";
import { compareMembers } from "./compare-members.ts";
import {
  type ByName,
  CONCEPTS,
  type Concept,
  type ProviderSchema,
  type TypeSchema,
} from "./model.ts";

/** Every difference between two providers' schemas, with what it does to users of the first. */
export function compareSchemas(before: ProviderSchema, after: ProviderSchema): SchemaChange[] {
  const meta = ({ providerMeta }: ProviderSchema) => providerMeta ?? { version: 0, members: {} };
  const concepts = Object.entries(CONCEPTS) as [Concept, string][];
  return [
    ...about("provider", compareConfigurations(before.provider, after.provider)),
    ...about("provider_meta", compareConfigurations(meta(before), meta(after))),
    ...concepts.flatMap(([concept, noun]) => {
      const compare = concept === "resources" ? compareStored : compareConfigurations;
      return compareByName(noun, before[concept], after[concept], compare);
    }),
    ...compareByName("identity of", before.identities, after.identities, compareIdentities),
    ...compareByName("function", before.functions, after.functions, compareFunctions),
  ];
}

function about(subject: string, found: readonly Difference[]): SchemaChange[] {
  return found.map((difference) => ({ subject, ...difference }));
}

function compareByName<T>(
  noun: string,
  before: ByName<T>,
  after: ByName<T>,
  compare: (before: T, after: T) => Difference[],
): SchemaChange[] {
  return paired(before, after).flatMap(([name, old, current]) =>
    about(
      `${noun} ${name}`,
      old && current
        ? compare(old, current)
        : differences("", [
            [!old, "is new", "compatible"],
            [!current, "was removed", "breaking"],
          ]),
    ),
  );
}

/** For types whose values no later release has to read back. */
function compareConfigurations(before: TypeSchema, after: TypeSchema): Difference[] {
  return compareContents(before, after).map(withoutState);
}

function compareStored(before: TypeSchema, after: TypeSchema): Difference[] {
  return withVersions(before, after, compareContents(before, after));
}

/** The CLI refuses a stored identity that has an attribute which the schema lacks. */
function compareIdentities(before: TypeSchema, after: TypeSchema): Difference[] {
  const found = compareContents(before, after).map((difference) =>
    difference.path in after.members ? difference : { ...difference, impact: "state" as const },
  );
  return withVersions(before, after, found);
}

function compareContents(before: TypeSchema, after: TypeSchema): Difference[] {
  return [...compareWording("", before, after), ...compareMembers(before.members, after.members)];
}

/** A higher version sends stored values through an upgrader, so their old form does no harm. */
function withVersions(before: TypeSchema, after: TypeSchema, found: Difference[]): Difference[] {
  const raised = after.version > before.version;
  const change = `went from version ${before.version} to ${after.version}`;
  return [
    ...differences("", [
      [after.version !== before.version, change, raised ? "compatible" : "state"],
    ]),
    ...(raised ? found.map(withoutState) : found),
  ];
}

function withoutState(difference: Difference): Difference {
  return difference.impact === "state" ? { ...difference, impact: "breaking" } : difference;
}
