import { getOwn } from "@planwright/types";
import type { Concept, ProviderSchema } from "../../schema/model.ts";
import { comment, joined, quoted } from "./code.ts";
import type { Naming, Style, Subject } from "./definition.ts";
import { NOTHING, type Recovered } from "./facts.ts";
import { factsFromGo } from "./go/facts.ts";
import type { GoProvider } from "./go/model.ts";
import { goTypeFile } from "./go/type-file.ts";
import { constantFor, dataSourceFile, functionFile, nativeFile } from "./other-files.ts";
import { providerFile } from "./provider-file.ts";
import { resourceFile } from "./resource-file.ts";
import { type Share, withSharing } from "./sharing.ts";

/** What is known of the old provider. */
export interface Knowledge {
  readonly schema: ProviderSchema;
  readonly provider: Recovered;
  /** What plans showed, by resource type. */
  readonly resources?: ReadonlyMap<string, Recovered>;
  readonly go?: GoProvider | undefined;
}

export interface Sources {
  /** By path in the project. */
  readonly files: Map<string, string>;
  /** How many types and functions have a file. */
  readonly count: number;
  readonly warnings: readonly string[];
}

/** The name under which the old provider ships. */
export function oldName(name: string): string {
  return `old-${name}`;
}

/** Everything under src/. */
export function sourcesFor(known: Knowledge, naming: Naming, style: Style): Sources {
  const { result, files } = withSharing((share) => generate(known, naming, style, share));
  return { ...result, files: new Map([...result.files, ...files]) };
}

function generate(known: Knowledge, naming: Naming, style: Style, share: Share): Sources {
  const { schema, go } = known;
  const { name, typePrefix } = naming;
  const files = new Map<string, string>();
  const switches: string[] = [];
  const warnings: string[] = [];
  const taken = new Set<string>();
  const fileOf = (folder: string, shortName: string) => `${folder}/${shortName || typePrefix}.ts`;
  const add = (path: string, constant: string, text: string) => {
    files.set(`src/${path}`, text);
    switches.push(`// export { ${constant} } from ${quoted(`./${path}`)};`);
  };
  const constantOf = (shortName: string, suffix: string): string => {
    const constant = constantFor(shortName || typePrefix, suffix);
    if (taken.has(constant)) return constantOf(shortName, `${suffix}2`);
    taken.add(constant);
    return constant;
  };
  const subjects = (concept: Concept, suffix: string) =>
    Object.entries(schema[concept]).flatMap(([typeName, each]): Subject[] => {
      if (!`${typeName}_`.startsWith(`${typePrefix}_`) || !/^[a-z0-9_]+$/.test(typeName)) {
        warnings.push(`${typeName} has no file: it is not a name of the form ${typePrefix}_NAME.`);
        return [];
      }
      const shortName = typeName.slice(typePrefix.length + 1);
      return [
        { typeName, shortName, constant: constantOf(shortName, suffix), schema: each, share },
      ];
    });

  const resources = subjects("resources", "resource");
  for (const subject of resources) {
    const { typeName, shortName, constant } = subject;
    const source = getOwn(go?.ResourcesMap?.Entries ?? {}, typeName);
    const recovered = source ? factsFromGo(source) : (known.resources?.get(typeName) ?? NOTHING);
    if (recovered.failure)
      warnings.push(`${typeName} cannot be planned unconfigured, so its file has no defaults.`);
    const identity = getOwn(schema.identities, typeName);
    const isListed = Object.hasOwn(schema.listResources, typeName);
    const text =
      source && style === "shim" && !isListed
        ? goTypeFile(subject, source, "legacyResource", identity)
        : resourceFile({ ...subject, identity, isListed, recovered }, style);
    add(fileOf("resources", shortName), constant, text);
  }
  for (const each of subjects("dataSources", "data_source")) {
    const source = getOwn(go?.DataSourcesMap?.Entries ?? {}, each.typeName);
    const text =
      source && style === "shim"
        ? goTypeFile(each, source, "legacyDataSource")
        : dataSourceFile(each, style, source && factsFromGo(source));
    add(fileOf("data-sources", each.shortName), each.constant, text);
  }
  for (const each of subjects("ephemeralResources", "ephemeral")) {
    const text = nativeFile(each, { method: "ephemeralResource", handler: "open" });
    add(fileOf("ephemeral-resources", each.shortName), each.constant, text);
  }
  for (const each of subjects("listResources", "list")) {
    const resource = resources.find(({ typeName }) => typeName === each.typeName);
    if (!resource) continue;
    const first = { name: resource.constant, from: `../${fileOf("resources", each.shortName)}` };
    const text = nativeFile(each, { method: "listResource", handler: "list", first });
    add(fileOf("list-resources", each.shortName), each.constant, text);
  }
  for (const each of subjects("actions", "action")) {
    const text = nativeFile(each, { method: "action", handler: "invoke" });
    add(fileOf("actions", each.shortName), each.constant, text);
  }
  for (const [key, each] of Object.entries(schema.functions)) {
    const constant = constantOf(key, "function");
    add(fileOf("functions", fileNameOf(key)), constant, functionFile(key, constant, each));
  }
  for (const key of Object.keys(schema.stateStores)) {
    warnings.push(`The state store ${key} has no file. It passes through.`);
  }

  files.set("src/provider.ts", providerFile(naming, schema.provider, known.provider, style, go));
  files.set("src/ported.ts", portedFile(switches));
  files.set("src/main.ts", mainFile(name));
  return { files, count: switches.length, warnings };
}

/** A name from another program must not lead out of the folder. */
function fileNameOf(name: string): string {
  return name.replace(/\W/g, "_");
}

function portedFile(switches: readonly string[]): string {
  const header = comment(
    "Whatever this file exports is served from here, and the rest by the old provider. " +
      "Finish a type's file, then uncomment its line.",
  );
  return `${joined([header, "export {};", "", ...switches])}\n`;
}

function mainFile(name: string): string {
  return `import { passThrough } from "@planwright/mux";
import { type Definition, serve } from "@planwright/provider";
import * as ported from "./ported.ts";
import { provider } from "./provider.ts";

await serve(provider, [
  ...Object.values<Definition>(ported),
  passThrough({ executable: ${quoted(oldName(name))} }),
]);
`;
}
