import {
  absentValue,
  isEmpty,
  mapChildren,
  parsePath,
  presenceOf,
  type SchemaNode,
  selects,
} from "@planwright/schema/internal";
import { type Path, type Value, valueAt } from "@planwright/types";

/** Of arguments that exclude each other, one stays: the first that the API would not fill in by itself. */
export function withoutConflicts(node: SchemaNode, object: Value): Value {
  return node.validators.reduce((config, validator) => {
    if (!("rule" in validator) || !["conflictsWith", "exactlyOneOf"].includes(validator.rule))
      return config;
    const members = validator.paths.map((text) => {
      const { nodes, selectors } = parsePath(node, text);
      const [target = node, path] = [nodes.at(-1), selectors as Path];
      return { target, path, isSet: presenceOf(target, valueAt(config, path) ?? null) === "set" };
    });
    const set = members.filter(({ isSet }) => isSet);
    const isChosen = ({ target, path }: (typeof set)[number]): boolean =>
      !isEmpty(valueAt(config, path) ?? null) && target.deprecation === undefined;
    const kept =
      set.find((each) => isChosen(each) && !each.target.computed) ?? set.find(isChosen) ?? set[0];
    // `conflictsWith` lets the others stand together.
    const onlyFirst = validator.rule === "conflictsWith" && kept !== members[0];
    const dropped = (onlyFirst ? members.slice(0, 1) : set).filter((each) => each !== kept);
    return dropped.reduce((rest, { path }) => without(node, rest, path), config);
  }, object);
}

function without(node: SchemaNode, value: Value, [first, ...rest]: Path): Value {
  if (!first) return absentValue(node);
  return mapChildren(node, value, (child, each, step) =>
    selects(first, step) ? without(child, each, rest) : each,
  );
}
