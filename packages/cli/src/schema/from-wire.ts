import type { tfplugin6 } from "@planwright/protocol";
import { parseType } from "@planwright/types";
import type {
  ByName,
  Documented,
  FunctionSchema,
  Member,
  Nesting,
  Parameter,
  ProviderSchema,
  TypeSchema,
} from "./model.ts";

/** By number, which blocks and nested attributes share. */
const NESTINGS = [undefined, "single", "list", "set", "map", "group"] as const;

export function schemaFromWire(
  response: tfplugin6.GetProviderSchema_Response,
  identities: ByName<tfplugin6.ResourceIdentitySchema>,
): ProviderSchema {
  return {
    provider: typeSchema(response.provider),
    ...(response.providerMeta?.block && { providerMeta: typeSchema(response.providerMeta) }),
    resources: mapValues(response.resourceSchemas, typeSchema),
    identities: mapValues(identities, identitySchema),
    dataSources: mapValues(response.dataSourceSchemas, typeSchema),
    ephemeralResources: mapValues(response.ephemeralResourceSchemas, typeSchema),
    listResources: mapValues(response.listResourceSchemas, typeSchema),
    actions: mapValues(response.actionSchemas, (action) => typeSchema(action.schema)),
    stateStores: mapValues(response.stateStoreSchemas, typeSchema),
    functions: mapValues(response.functions, functionSchema),
  };
}

function typeSchema(schema: tfplugin6.Schema | undefined): TypeSchema {
  const block = schema?.block;
  return { version: Number(schema?.version ?? 0), ...documented(block), members: members(block) };
}

function members(block?: {
  readonly attributes: readonly tfplugin6.Schema_Attribute[];
  readonly blockTypes?: readonly tfplugin6.Schema_NestedBlock[];
}): ByName<Member> {
  return sorted([
    ...(block?.attributes ?? []).map((wire) => [wire.name, attribute(wire)] as const),
    ...(block?.blockTypes ?? []).map((wire) => [wire.typeName, nestedBlock(wire)] as const),
  ]);
}

function attribute(wire: tfplugin6.Schema_Attribute): Member {
  const { required, optional, computed, sensitive, writeOnly, nestedType } = wire;
  const common = {
    ...present({ required, optional, computed, sensitive, writeOnly }),
    ...documented(wire),
  };
  if (!nestedType) return { kind: "attribute", type: parseType(wire.type), ...common };
  const nesting = nestingOf(nestedType.nesting, wire.name);
  return { kind: "nested attribute", nesting, ...common, members: members(nestedType) };
}

function nestedBlock(wire: tfplugin6.Schema_NestedBlock): Member {
  const [minItems, maxItems] = [Number(wire.minItems), Number(wire.maxItems)];
  return {
    kind: "block",
    nesting: nestingOf(wire.nesting, wire.typeName),
    ...present({ required: minItems > 0, optional: minItems === 0, minItems, maxItems }),
    ...documented(wire.block),
    members: members(wire.block),
  };
}

function nestingOf(mode: number, name: string): Nesting {
  const nesting = NESTINGS[mode];
  if (!nesting) throw new Error(`The provider's schema gives "${name}" no valid nesting mode.`);
  return nesting;
}

function identitySchema(wire: tfplugin6.ResourceIdentitySchema): TypeSchema {
  const attributes = wire.identityAttributes.map(
    ({ name, type, description, requiredForImport, optionalForImport }): [string, Member] => [
      name,
      {
        kind: "attribute",
        type: parseType(type),
        ...present({ required: requiredForImport, optional: optionalForImport, description }),
      },
    ],
  );
  return { version: Number(wire.version), members: sorted(attributes) };
}

function functionSchema(wire: tfplugin6.Function): FunctionSchema {
  return {
    ...present({ summary: wire.summary }),
    ...documented(wire),
    parameters: wire.parameters.map(parameter),
    ...(wire.variadicParameter && { variadic: parameter(wire.variadicParameter) }),
    returns: parseType(wire.return?.type),
  };
}

function parameter(wire: tfplugin6.Function_Parameter): Parameter {
  const { name, description, allowNullValue: nullable } = wire;
  return { name, type: parseType(wire.type), ...present({ nullable, description }) };
}

function documented(wire?: {
  readonly description: string;
  readonly deprecated?: boolean;
  readonly deprecationMessage: string;
}): Documented {
  if (!wire) return {};
  const deprecated = wire.deprecated || wire.deprecationMessage !== "";
  return {
    ...present({ description: wire.description }),
    ...(deprecated && { deprecation: wire.deprecationMessage }),
  };
}

/** Drops the fields that hold the protocol's defaults: false, 0 and "". */
function present<T extends object>(fields: T) {
  const kept = Object.entries(fields).filter(([, value]) => value);
  return Object.fromEntries(kept) as { [Key in keyof T]?: Exclude<T[Key], false> };
}

function mapValues<T, U>(record: ByName<T>, convert: (value: T) => U): ByName<U> {
  return sorted(Object.entries(record).map(([name, value]) => [name, convert(value)] as const));
}

function sorted<T>(entries: readonly (readonly [string, T])[]): ByName<T> {
  return Object.fromEntries(entries.toSorted(([a], [b]) => (a < b ? -1 : 1)));
}
