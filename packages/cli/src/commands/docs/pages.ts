import { join } from "node:path";
import { codeSpan, type TypeBehavior } from "@planwright/provider/internal";
import { hclLiteral } from "@planwright/testing/internal";
import { formatType, getOwn } from "@planwright/types";
import { visibleNames } from "../../files.ts";
import { progress, shown } from "../../progress.ts";
import {
  CONCEPTS,
  type Concept,
  type FunctionSchema,
  type Parameter,
  type TypeSchema,
} from "../../schema/model.ts";
import type { Snapshot } from "../../schema/snapshot.ts";
import { type ExampleFile, type Examples, readExamples } from "./examples.ts";
import { codeBlock, listItem, type Part, page, paragraphs, section } from "./markdown.ts";
import { membersReference, typeLabel } from "./members.ts";

const concepts = Object.keys(CONCEPTS) as Concept[];

/** The directory of a concept, in docs/ and in examples/ alike. */
const directoryFor = (concept: Concept) => `${CONCEPTS[concept].replace(" ", "-")}s`;

export const PAGE_DIRECTORIES = [...concepts.map(directoryFor), "functions"];

/** Every page of a provider's documentation, by its path under docs/, and the HCL files that they show. */
export async function renderPages(name: string, { schema, behavior }: Snapshot, examples: string) {
  const pages = new Map<string, string>();
  const configurations: ExampleFile[] = [];
  const examplesIn = async (...path: string[]) => {
    const found = await readExamples(join(examples, ...path));
    configurations.push(...found.configurations);
    return found;
  };
  const intro = await examplesIn("provider");
  const title = `${name} Provider`;
  pages.set(
    "index.md",
    typePage({ title, pageTitle: title }, schema.provider, behavior?.provider, intro),
  );

  for (const concept of concepts) {
    const noun = CONCEPTS[concept].replace(/\b\w/g, (letter) => letter.toUpperCase());
    for (const [type, typeSchema] of Object.entries(schema[concept])) {
      const found = await examplesIn(directoryFor(concept), type);
      const facts = behavior && getOwn(behavior.types[CONCEPTS[concept]], type);
      const titles = { title: `${type} (${noun})`, pageTitle: `${type} ${noun} - ${name}` };
      const imports =
        concept === "resources" &&
        importSection(type, facts?.import, getOwn(schema.identities, type), found);
      // The registries put the provider's name back in front.
      const file = type.replace(new RegExp(`^${name.replaceAll("-", "[-_]")}_`), "");
      pages.set(
        `${directoryFor(concept)}/${file}.md`,
        typePage(titles, typeSchema, facts, found, imports),
      );
    }
  }
  for (const [functionName, definition] of Object.entries(schema.functions)) {
    const found = await examplesIn("functions", functionName);
    pages.set(`functions/${functionName}.md`, functionPage(name, functionName, definition, found));
  }
  await warnOfStrayExamples(examples, schema);
  return { pages, configurations };
}

/** A misspelt folder would otherwise leave its page without an example, in silence. */
async function warnOfStrayExamples(examples: string, schema: Snapshot["schema"]): Promise<void> {
  for (const concept of [...concepts, "functions"] as const) {
    const directory = join(examples, concept === "functions" ? concept : directoryFor(concept));
    for (const name of await visibleNames(directory)) {
      if (name.includes(".") || Object.hasOwn(schema[concept], name)) continue;
      progress(
        `Warning: no page shows ${shown(join(directory, name))}, since the provider has nothing of that name.`,
      );
    }
  }
}

function typePage(
  titles: { readonly title: string; readonly pageTitle: string },
  schema: TypeSchema,
  behavior: TypeBehavior | undefined,
  { usage, notes, subcategory }: Examples,
  imports?: Part,
): string {
  return page(
    { ...schema, ...titles, subcategory },
    section("## Example Usage", ...usage),
    notes,
    section("## Schema", membersReference(schema.members, behavior?.attributes)),
    imports,
  );
}

function importSection(
  type: string,
  template: TypeBehavior["import"],
  identity: TypeSchema | undefined,
  examples: Examples,
): string {
  const byId = typeof template === "string" && [
    `The import id has the form ${codeSpan(template)}.`,
    !examples.importsById && idExample(type, template),
  ];
  return section(
    "## Import",
    ...(byId || []),
    ...examples.imports,
    identity && !examples.importsByIdentity && identityExample(type, identity),
    identity &&
      section("### Identity Schema", membersReference(identity.members).replace(/^#/gm, "##")),
  );
}

function idExample(type: string, template: string): string {
  const id = template.replace(/\{([^{}]*)\}/g, (_, name: string) => name.toUpperCase());
  return codeBlock("terraform", `import {\n  to = ${type}.example\n  id = ${hclLiteral(id)}\n}`);
}

function identityExample(type: string, { members }: TypeSchema): string {
  const required = Object.keys(members).filter((name) => members[name]?.required);
  const names = required.length > 0 ? required : Object.keys(members);
  const width = Math.max(...names.map((name) => name.length));
  const lines = names.map((name) => `    ${name.padEnd(width)} = var.${name}\n`).join("");
  return paragraphs(
    "Terraform 1.12 and later can import it by its identity:",
    codeBlock("terraform", `import {\n  to = ${type}.example\n  identity = {\n${lines}  }\n}`),
  );
}

function functionPage(
  provider: string,
  name: string,
  schema: FunctionSchema,
  { usage, notes, subcategory }: Examples,
): string {
  const { parameters, variadic, summary, description = summary, deprecation, returns } = schema;
  const all = variadic ? [...parameters, variadic] : parameters;
  const declared = all.map(
    (parameter) =>
      `${parameter.name} ${parameter === variadic ? "..." : ""}${formatType(parameter.type)}`,
  );
  const signature = `provider::${provider}::${name}(${declared.join(", ")}) ${formatType(returns)}`;
  const item = (parameter: Parameter) => {
    const labels = [
      parameter === variadic && "Variadic",
      typeLabel(parameter.type),
      parameter.nullable && "Nullable",
    ];
    const label = `\`${parameter.name}\` (${labels.filter(Boolean).join(", ")})`;
    return listItem("1.", label, parameter.description);
  };
  return page(
    {
      title: `${name} (Function)`,
      pageTitle: `${name} Function - ${provider}`,
      description: summary === description ? description : paragraphs(summary, description),
      deprecation,
      subcategory,
    },
    section("## Example Usage", ...usage),
    notes,
    section("## Signature", codeBlock("text", signature)),
    section("## Arguments", all.map(item).join("\n")),
  );
}
