// A buf plugin. It writes protocol 6 as plain tables and constants, which cost nothing to load.
import { type DescField, type DescFile, ScalarType } from "@bufbuild/protobuf";
import { nestedTypes } from "@bufbuild/protobuf/reflect";
import { createEcmaScriptPlugin, runNodeJs, type Schema } from "@bufbuild/protoplugin";

runNodeJs(createEcmaScriptPlugin({ name: "protoc-gen-tables", version: "v1", generateTs }));

function generateTs(schema: Schema): void {
  for (const file of schema.files.filter(({ name }) => name === "tfplugin6")) {
    const emit = (suffix: string, lines: string[]) => {
      const output = schema.generateFile(`${file.name}${suffix}.ts`);
      output.preamble(file);
      for (const line of lines) output.print(line);
    };
    emit("_tables", tables(file));
    emit("_exports", exportsOf(file));
  }
}

function tables(file: DescFile): string[] {
  const types = [file, ...file.dependencies].flatMap((each) => [...nestedTypes(each)]);
  const entry = (key: string, value: unknown) => `  "${key}": ${JSON.stringify(value)},`;
  return [
    'import type { FieldRow } from "../wire/layout.ts";',
    "",
    "export const MESSAGES: Readonly<Record<string, readonly FieldRow[]>> = {",
    ...types
      .filter((type) => type.kind === "message")
      .map(({ typeName, fields }) =>
        entry(typeName, fields.toSorted((a, b) => a.number - b.number).map(row)),
      ),
    "};",
    "",
    "/** By path: the method's name, and the types of its request and response if it is unary. */",
    "export const RPCS: Readonly<Record<string, readonly [string, string?, string?]>> = {",
    ...file.services
      .flatMap((service) => service.methods)
      .map(({ parent, name, localName, methodKind, input, output }) =>
        entry(
          `/${parent.typeName}/${name}`,
          methodKind === "unary" ? [localName, input.typeName, output.typeName] : [localName],
        ),
      ),
    "};",
  ];
}

function row(field: DescField): unknown[] {
  const type =
    field.message?.typeName ?? ScalarType[field.scalar ?? ScalarType.INT32].toLowerCase();
  const head = [field.number, field.localName, type];
  if (field.fieldKind === "list" || field.fieldKind === "map") return [...head, field.fieldKind];
  if (field.oneof) return [...head, "oneof", field.oneof.localName];
  return [...head, field.message || field.proto.proto3Optional ? "optional" : "plain"];
}

/**
 * What protoc-gen-es exports, arranged so that a bundle which uses only types and enums leaves the
 * descriptors out. That takes a copy of the enums, and no `export *` of values.
 */
function exportsOf(file: DescFile): string[] {
  const source = `"./${file.name}_pb.ts"`;
  const types = [...nestedTypes(file)];
  const nameOf = ({ typeName }: { typeName: string }) => typeName.split(".").slice(1).join("_");
  const descriptors = types.map((type) => nameOf(type) + (type.kind === "service" ? "" : "Schema"));
  return [
    `import type * as described from ${source};`,
    "",
    `export type * from ${source};`,
    "export {",
    ...[`file_${file.name}`, ...descriptors].map((name) => `  ${name},`),
    `} from ${source};`,
    ...types
      .filter((type) => type.kind === "enum")
      .flatMap((type) => {
        const members = type.values.map(({ localName, number }) => `${localName}: ${number}`);
        return [
          "",
          `export const ${nameOf(type)} = { ${members.join(", ")} } as const;`,
          `export type ${nameOf(type)} = described.${nameOf(type)};`,
        ];
      }),
  ];
}
