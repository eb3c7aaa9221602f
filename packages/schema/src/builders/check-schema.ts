import { SchemaError } from "../model/errors.ts";
import {
  elementOf,
  fieldsOf,
  isBlock,
  isNested,
  isPrimitive,
  isUnordered,
  keyOf,
  type SchemaNode,
} from "../model/node.ts";
import { rules, type SchemaUse, type Surroundings } from "./schema-rules.ts";

export type { SchemaUse };

const sharedWords = ["count", "for_each", "depends_on", "lifecycle", "locals", "_"];
const resourceWords = [...sharedWords, "provider", "connection", "provisioner"];
const reservedNames: Record<SchemaUse, readonly string[]> = {
  resource: resourceWords,
  result: resourceWords,
  provider: [...sharedWords, "alias", "version", "source"],
  config: [],
  action: [],
};

export function isValidName(name: string): boolean {
  return /^[a-z_][a-z0-9_]*$/.test(name) && name !== "__proto__";
}

/** Throws one `SchemaError` that lists every mistake. `owner` names the definition. */
export function checkSchema(root: SchemaNode, use: SchemaUse, owner: string): void {
  const mistakes: string[] = [];
  if (root.structure.kind !== "object") mistakes.push("it must be an object of attributes.");
  for (const { name } of fieldsOf(root)) {
    if (reservedNames[use].includes(name)) {
      mistakes.push(`${name}: Terraform's language claims this name. Choose another.`);
    }
  }
  const top = {
    inValue: false,
    inAttribute: false,
    inRepeated: false,
    inSet: false,
    inComputed: false,
    inWriteOnly: false,
    inUnkeyed: false,
  };
  visit(root, "", { use, role: "root", ...top }, mistakes);
  if (mistakes.length > 0) {
    throw new SchemaError(
      `The schema of ${owner} is wrong:\n${mistakes.map((each) => `  ${each}`).join("\n")}`,
    );
  }
}

function visit(node: SchemaNode, place: string, around: Surroundings, mistakes: string[]): void {
  for (const rule of rules) {
    const mistake = rule(node, around);
    if (mistake) mistakes.push(place ? `${place}: ${mistake}` : mistake);
  }
  if (isPrimitive(node)) return;
  const inside: Surroundings = {
    use: around.use,
    role: node.structure.kind === "object" ? "field" : "element",
    inValue: around.inValue || !isNested(node),
    inAttribute: around.inAttribute || (around.role === "field" && !isBlock(node)),
    inRepeated: around.inRepeated || (isNested(node) && elementOf(node) !== undefined),
    inSet: around.inSet || node.structure.kind === "set",
    inComputed: around.inComputed || node.computed,
    inWriteOnly: around.inWriteOnly || node.writeOnly,
    inUnkeyed: around.inUnkeyed || (isUnordered(node) && !keyOf(node)),
  };
  for (const { name, node: child } of fieldsOf(node)) {
    const childPlace = place ? `${place}.${name}` : name;
    if (!inside.inValue && !isValidName(name)) {
      mistakes.push(
        `${childPlace}: a name has lower-case letters, digits and underscores, and no digit first.`,
      );
    }
    visit(child, childPlace, inside, mistakes);
  }
  const element = elementOf(node);
  if (element) visit(element, `${place}[*]`, inside, mistakes);
  if (node.structure.kind === "tuple") {
    for (const [index, each] of node.structure.elements.entries())
      visit(each, `${place}[${index}]`, inside, mistakes);
  }
}
