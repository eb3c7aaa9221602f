// A first example of each resource, for the docs and for `learn`. The author then owns it.
import { type Field, type Model, modelOf } from "@planwright/rest/internal";
import { hclLiteral } from "@planwright/testing/internal";
import { shapeOf } from "../document/api.ts";
import type { Description } from "../resources/describe.ts";

export function examplePath(provider: string, name: string): string {
  return `examples/resources/${typeName(provider, name)}/resource.tf`;
}

export function typeName(provider: string, name: string): string {
  return `${provider.replaceAll("-", "_")}_${name}`;
}

/** Each example has the resources that its URL needs, and then its own. */
export function examplesOf(
  provider: string,
  descriptions: ReadonlyMap<string, Description>,
): Map<string, string> {
  const models = [...descriptions].map(([name, description]) => modelOf(name, description));
  // Where several resources make the same objects, the one with the shortest path is the simplest parent.
  const longestFirst = models.toSorted((a, b) => b.create.path.length - a.create.path.length);
  const byObjectPath = new Map(
    longestFirst.map((model) => [shapeOf((model.delete ?? model.read).path), model]),
  );

  function blocks(model: Model, below: readonly Model[] = []): string[] {
    const { path, params } = model.create;
    const placeholders = [...path.matchAll(/\{([^{}]+)\}/g)];
    const ancestors = placeholders.map((each) =>
      byObjectPath.get(shapeOf(path.slice(0, each.index + each[0].length))),
    );
    const parent = ancestors.findLast((each) => each && each !== model && !below.includes(each));
    const references = new Map(
      parent?.identity.map((name, index) => [
        params[placeholders[index]?.[1] ?? ""],
        `${typeName(provider, parent.name)}.example.${name}`,
      ]),
    );
    const fields = model.fields.filter(
      ({ name, mode, inUpdate, type }) =>
        mode === "required" ||
        (/^(name|title|description)$/.test(name) && inUpdate && type === "string"),
    );
    const width = Math.max(0, ...fields.map(({ name }) => name.length));
    const lines = fields.map(
      (field) =>
        `  ${field.name.padEnd(width)} = ${references.get(field.name) ?? hclLiteral(sampleOf(field))}\n`,
    );
    return [
      ...(parent ? blocks(parent, [...below, model]) : []),
      `resource "${typeName(provider, model.name)}" "example" {\n${lines.join("")}}\n`,
    ];
  }

  return new Map(
    models.map((model) => [examplePath(provider, model.name), blocks(model).join("\n")]),
  );
}

/** No sample comes from the document, and no address in one can be reached, so applying it makes the API contact nobody. */
function sampleOf(field: Field): unknown {
  const { name, type, choices, children, element } = field;
  switch (type) {
    case "string":
      if (choices) return choices[0];
      if (/(^|_)(ur[il]|link|addr|address|endpoint|website)$/.test(name) && !name.includes("mail"))
        return "https://example.invalid/";
      if (/(^|_)(host|hostname|domain)$/.test(name)) return "example.invalid";
      if (name.includes("mail")) return "example@example.invalid";
      return /colou?r$/.test(name) ? "#336699" : "example";
    case "bool":
      return false;
    case "list":
      return element && element.type !== "object"
        ? [sampleOf({ ...element, name: name.replace(/s$/, "") })]
        : [];
    case "map":
    case "dynamic":
      return {};
    case "object": {
      const needed = children.filter(({ mode }) => mode === "required");
      return Object.fromEntries(
        [...needed, ...children.filter(({ variant }) => variant).slice(0, 1)].map((child) => [
          child.name,
          sampleOf(child),
        ]),
      );
    }
    default:
      return 1;
  }
}
