// The concepts that have no plan, so that only their schema can be read.
import type { Members } from "../../probe/values.ts";
import type { FunctionSchema, Parameter } from "../../schema/model.ts";
import { camelCase, chain, comment, object, property, quoted, stub, todo } from "./code.ts";
import {
  documentation,
  idObstacle,
  PROVIDER_IMPORT,
  type Style,
  type Subject,
  splitTimeouts,
  withoutImplicitId,
} from "./definition.ts";
import { NOTHING } from "./facts.ts";
import { nativeFields, typeBuilder } from "./native-schema.ts";
import type { Site } from "./remarks.ts";
import { shimFields, shimObstacle } from "./shim-schema.ts";
import { sourceFile } from "./source-file.ts";

const siteOf = ({ share }: Subject, recovered = NOTHING): Site => ({
  recovered,
  use: "other",
  name: "",
  share,
});
const HEADER = todo("Port the handler, the defaults and the validators.");

export function dataSourceFile(subject: Subject, wanted: Style, recovered = NOTHING): string {
  const site = siteOf(subject, recovered);
  const { typeName, shortName, constant, schema } = subject;
  const { members, option } = splitTimeouts(schema.members, ["read"], recovered);
  const obstacle = idObstacle(members, "other") ?? shimObstacle(members, site);
  const style = obstacle ? "native" : wanted;
  const options = object([
    ...documentation(schema, style),
    "schema,",
    schema.version > 0 && `${style === "shim" ? "schemaVersion" : "version"}: ${schema.version},`,
    ...option,
    stub("read", typeName),
  ]);
  const body =
    style === "shim"
      ? `const schema = legacySchema(${shimFields(withoutImplicitId(members), site)});

export const ${constant} = legacyDataSource(provider, ${quoted(shortName)}, ${options});`
      : nativeBody(subject, members, site, `dataSource(${quoted(shortName)}, ${options})`);
  const fallback =
    style !== wanted && comment(`The shim cannot describe ${typeName}: ${obstacle}.`);
  return sourceFile(
    [fallback, ...(recovered.functions?.map((it) => todo(`Port its ${it}.`)) ?? [HEADER])],
    [PROVIDER_IMPORT],
    body,
  );
}

/** For the concepts that the legacy SDK never had. `first` is the method's first argument. */
export function nativeFile(
  subject: Subject,
  how: { method: string; handler: string; first?: { name: string; from: string } },
): string {
  const { method, handler, first } = how;
  const { schema, typeName, shortName } = subject;
  const options = object([...documentation(schema, "native"), "schema,", stub(handler, typeName)]);
  const call = `${method}(${first?.name ?? quoted(shortName)}, ${options})`;
  const imports = [
    PROVIDER_IMPORT,
    first && `import { ${first.name} } from ${quoted(first.from)};`,
  ];
  return sourceFile([HEADER], imports, nativeBody(subject, schema.members, siteOf(subject), call));
}

function nativeBody({ constant }: Subject, members: Members, site: Site, call: string): string {
  return `const schema = ${nativeFields(members, site)};\n\nexport const ${constant} = provider.${call};`;
}

export function functionFile(name: string, constant: string, schema: FunctionSchema): string {
  const parameters = (list: readonly Parameter[]) =>
    object(
      list.map(({ name, type, nullable, description }, index) => {
        const calls = [
          nullable && ".nullable()",
          description && `.describe(${quoted(description)})`,
        ];
        return `${property(name || `argument${index + 1}`, chain(typeBuilder(type), calls))},`;
      }),
    );
  const strict = [...schema.parameters, ...(schema.variadic ? [schema.variadic] : [])].flatMap(
    ({ name, type, nullable }, index) =>
      type.kind === "dynamic" && !nullable ? quoted(name || `argument${index + 1}`) : [],
  );
  const options = object([
    schema.summary && `summary: ${quoted(schema.summary)},`,
    ...documentation(schema, "native"),
    `parameters: ${parameters(schema.parameters)},`,
    schema.variadic && `variadic: ${parameters([schema.variadic])},`,
    strict.length > 0 && `nonNull: [${strict.join(", ")}],`,
    `returns: ${typeBuilder(schema.returns)},`,
    stub("call", name),
  ]);
  const body = `export const ${constant} = provider.function(${quoted(name)}, ${options});`;
  return sourceFile([todo("Port the function.")], [PROVIDER_IMPORT], body);
}

/** No keyword, and no name that a file already uses. */
export function constantFor(name: string, suffix: string): string {
  return camelCase(`${/^\d/.test(name) ? "type_" : ""}${name}_${suffix}`);
}
