// `formerly()`. Terraform sees both names, each computed and always with the same value, so that moving
// from one to the other plans nothing. The engine and the handlers see only the new name.

import {
  attributeOf,
  childrenOf,
  defineField,
  defineNode,
  errorAt,
  fieldsOf,
  Holds,
  isComputedOnly,
  isMapping,
  isRequired,
  labelOf,
  mapChildren,
  presenceOf,
  type SchemaNode,
  unwrapNullOrUnknown,
  validateValue,
  withAttribute,
} from "@planwright/schema/internal";
import type { Diagnostic, Path, Value } from "@planwright/types";
import type { Call } from "../service/call.ts";
import type { ReadRequest, ResourceImplementation } from "./implementation.ts";

/** The schema that Terraform is told. */
export function withFormerNames(node: SchemaNode): SchemaNode {
  const { structure } = node;
  if (!(node.holds & Holds.renamed)) return node;
  if ("element" in structure)
    return defineNode({ ...structure, element: withFormerNames(structure.element) }, node);
  if (structure.kind !== "object") return node;
  const fields = structure.fields.flatMap(({ name, node: inner }) => {
    const child = withFormerNames(inner);
    if (child.formerly === undefined) return [defineField(name, child)];
    // On the wire it has to be optional, so only its description can say otherwise.
    const needed = isRequired(child) ? `Required, unless \`${child.formerly}\` is set.` : undefined;
    const description = [child.description, needed].filter(Boolean).join(" ") || undefined;
    const both = { ...child, description, optional: !isComputedOnly(child), computed: true };
    const former = {
      ...both,
      default: undefined,
      description: `The old name of \`${name}\`.`,
      deprecation: `Use ${name} instead.`,
    };
    return [
      defineField(name, defineNode(child.structure, both)),
      defineField(child.formerly, defineNode(child.structure, former)),
    ];
  });
  return defineNode({ ...structure, fields }, node);
}

function toNewNames(node: SchemaNode, value: Value): Value {
  if (!(node.holds & Holds.renamed)) return value;
  if (node.structure.kind !== "object" || !isMapping(value))
    return mapChildren(node, value, toNewNames);
  const entries = fieldsOf(node).map(({ name, node: child }) => {
    const own = attributeOf(value, name);
    const isAbsent = child.formerly !== undefined && unwrapNullOrUnknown(own) === null;
    const former = isAbsent ? attributeOf(value, child.formerly) : null;
    return [name, toNewNames(child, unwrapNullOrUnknown(former) === null ? own : former)];
  });
  return { kind: "object", entries: Object.fromEntries(entries) };
}

function toBothNames(node: SchemaNode, value: Value, fillsFormer = true): Value {
  if (!(node.holds & Holds.renamed)) return value;
  return fieldsOf(node).reduce(
    (object: Value, { name, node: { formerly } }) =>
      formerly !== undefined && isMapping(object)
        ? withAttribute(object, formerly, fillsFormer ? attributeOf(object, name) : null)
        : object,
    mapChildren(node, value, (child, each) => toBothNames(child, each, fillsFormer)),
  );
}

function renameProblems(
  root: SchemaNode,
  node: SchemaNode,
  config: Value,
  path: Path,
): Diagnostic[] {
  if (!(node.holds & Holds.renamed)) return [];
  return childrenOf(node, config).flatMap(({ node: child, value, step }) => {
    const former = child.formerly === undefined ? null : attributeOf(config, child.formerly);
    const inside = renameProblems(root, child, value ?? former, [...path, step]);
    if (presenceOf(child, former) !== "set") return inside;
    const site = {
      root,
      path: [...path, { kind: "attribute", name: child.formerly ?? "" } as const],
    };
    if (presenceOf(child, value) === "set")
      return errorAt(
        site,
        "Invalid combination of arguments",
        (place) =>
          `${place} is the old name of ${labelOf(step)}, and both are set. Remove ${place}.`,
      );
    const warning = errorAt(
      site,
      "Deprecated",
      (place) =>
        `${place} is now called ${labelOf(step)}. Renaming it in the configuration changes nothing.`,
    );
    return [{ ...warning, severity: "warning" }, ...inside];
  });
}

/** `inner` under both names. Its `upgrade` and `move` must already open state with `withFormerNames`. */
export function acceptingFormerNames(inner: ResourceImplementation): ResourceImplementation {
  const { root, identity, generateConfig } = inner;
  if (!(root.holds & Holds.renamed)) return inner;
  const outer = withFormerNames(root);
  const into = (value: Value): Value => toNewNames(root, value);
  const out = (value: Value): Value => toBothNames(root, into(value));
  const giving =
    <Request>(run: (request: Request, call: Call) => Promise<Value>) =>
    (request: Request, call: Call) =>
      run(request, call).then(out);
  return {
    ...inner,
    root: outer,
    validate: async (config, call, options) => {
      call.diagnostics.push(
        ...renameProblems(outer, root, config, []),
        ...(await validateValue(root, into(config), options)),
      );
    },
    plan: async (request, call) => {
      const plan = await inner.plan(
        { ...request, config: into(request.config), prior: into(request.prior) },
        call,
      );
      return { ...plan, planned: out(plan.planned) };
    },
    apply: ({ config, prior, planned, save, ...rest }, call) =>
      inner.apply(
        {
          ...rest,
          config: into(config),
          prior: into(prior),
          planned: into(planned),
          save: (state) => save(out(state)),
        },
        call,
      ),
    read: giving((request: ReadRequest, call) =>
      inner.read({ ...request, state: into(request.state) }, call),
    ),
    listed: inner.listed && giving(inner.listed),
    import: inner.import && giving(inner.import),
    upgrade: giving(inner.upgrade),
    move: inner.move && giving(inner.move),
    identity: identity && { ...identity, import: giving(identity.import) },
    generateConfig:
      generateConfig &&
      (async ({ state, config }, call) =>
        toBothNames(
          root,
          await generateConfig({ state: into(state), config: into(config) }, call),
          false,
        )),
  };
}
