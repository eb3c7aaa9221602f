import {
  type AttributeBehavior,
  childrenByPath,
  type TypeBehavior,
} from "@planwright/provider/internal";
import { isComputedOnly, type SchemaNode } from "@planwright/schema/internal";
import { getOwn } from "@planwright/types";
import type { TypeSchema } from "../../../schema/model.ts";
import { rootNode } from "../../../schema/to-node.ts";

/** An attribute, a block or a collection's element, with all that one release says of it. */
export interface Part extends AttributeBehavior {
  readonly path: string;
  readonly node: SchemaNode;
  /** Whether users can set it. */
  readonly argument: boolean;
  readonly children: ReadonlyMap<string, Part>;
}

/** One type in one release. */
export interface Side {
  readonly version: number;
  readonly root: Part;
  /** Undefined where the release does not say. */
  readonly behavior: TypeBehavior | undefined;
}

export function sideOf({ version, members }: TypeSchema, behavior: TypeBehavior | undefined): Side {
  const partAt = (path: string, node: SchemaNode, inArgument: boolean): Part => {
    const argument = inArgument && !isComputedOnly(node);
    const children = childrenByPath(node, path).map(
      ([at, child]) => [at, partAt(at, child, argument)] as const,
    );
    const own = behavior && getOwn(behavior.attributes, path);
    const { optional, computed } = own?.renamed ?? node;
    const declared = { ...node, optional, computed };
    return { ...own, path, node: declared, argument, children: new Map(children) };
  };
  return { version, behavior, root: partAt("", rootNode(members), true) };
}

/** Everything below `part`, each before its own children. */
export function partsBelow(part: Part): Part[] {
  return [...part.children.values()].flatMap((child) => [child, ...partsBelow(child)]);
}
