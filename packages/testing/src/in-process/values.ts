import {
  decodeValue,
  identityOf,
  type ResourceImplementation,
  type WireValue,
} from "@planwright/provider/internal";
import {
  defineField,
  defineNode,
  fieldsOf,
  forEachChild,
  fromPlain,
  type SchemaNode,
  toPlain,
  toWire,
  wireType,
} from "@planwright/schema/internal";
import {
  type Decimal,
  encodeMsgpack,
  formatPath,
  isUnknown,
  isWhollyKnown,
  type Json,
  type Path,
  type Unknown,
  type Value,
} from "@planwright/types";

/** A configuration for a test: `T`, with `unknown()` allowed anywhere and null for what is unset. */
export type TestConfig<T> = unknown extends T
  ? unknown
  : Json extends T
    ? unknown
    : T extends string | number | boolean | bigint | Decimal | null | undefined
      ? T | Unknown
      : T extends readonly (infer Element)[]
        ? readonly TestConfig<Element>[] | Unknown
        :
            | {
                readonly [Name in keyof T]:
                  | TestConfig<T[Name]>
                  | (undefined extends T[Name] ? null : never);
              }
            | Unknown;

/** A test writes `timeouts` as a user does, though no handler sees it. */
function asUserSees(root: SchemaNode): SchemaNode {
  if (root.structure.kind !== "object") return root;
  const fields = fieldsOf(root).map(({ name, node }) =>
    defineField(name, { ...node, sdkOwned: false }),
  );
  return defineNode({ ...root.structure, fields }, root);
}

/** Like a CLI, this refuses an argument that the schema lacks. */
export function configValue(root: SchemaNode, config: unknown): Value {
  return fromPlain(asUserSees(root), config, {
    open: true,
    onExtra: (path) => {
      throw new Error(`The test's configuration sets ${formatPath(path)}, which the schema lacks.`);
    },
  });
}

export function encode(root: SchemaNode, value: Value): { msgpack: Uint8Array } {
  const wire = toWire(root, value, (path) => {
    throw new Error(
      `${formatPath(path)} differs in type from the elements before it, which Terraform cannot hold.`,
    );
  });
  return { msgpack: encodeMsgpack(wire, wireType(root)) };
}

export function stateOf(root: SchemaNode, value: Value): never {
  return toPlain(root, value, "state") as never;
}

export function identityToWire(resource: ResourceImplementation, typeName: string, given: unknown) {
  const { root } = identityOf(resource, typeName);
  return { identityData: encode(root, configValue(root, given)) };
}

export function identityFromWire(
  resource: ResourceImplementation,
  typeName: string,
  wire: unknown,
): never {
  const { root } = identityOf(resource, typeName);
  return stateOf(root, decodeValue(root, (wire as { identityData?: WireValue }).identityData));
}

export function unknownPaths(root: SchemaNode, value: Value): string[] {
  const paths = new Set<string>();
  const visit = (node: SchemaNode, each: Value, path: Path): void => {
    if (isWhollyKnown(each)) return;
    if (isUnknown(each) || node.structure.kind === "dynamic") paths.add(formatPath(path));
    else forEachChild(node, each, (child, inner, step) => visit(child, inner, [...path, step]));
  };
  visit(root, value, []);
  return [...paths].sort();
}
