// The concepts that have no plan, so that only their schema can be read.
import type { Members } from "../../probe/values.ts";
import type { FunctionSchema, Parameter, TypeSchema } from "../../schema/model.ts";
import { camelCase, chain, comment, object, property, quoted, stub, todo } from "./code.ts";
import {
  documentation,
  idObstacle,
  PROVIDER_IMPORT,
  type Style,
  type Subject,
  sourceFile,
  splitTimeouts,
  withoutImplicitId,
} from "./definition.ts";
import { nativeFields, typeBuilder } from "./native-schema.ts";
import { NOTHING, type Recovered } from "./recover.ts";
import type { Site } from "./remarks.ts";
import { shimFields, shimObstacle } from "./shim-schema.ts";

const SITE: Site = { recovered: NOTHING, use: "other", name: "" };
const HEADER = todo("Port the handler, the defaults and the validators.");

export function dataSourceFile(subject: Subject, wanted: Style): string {
  const { typeName, shortName, constant, schema } = subject;
  const { members, option } = splitTimeouts(schema.members, ["read"], NOTHING);
  const obstacle = idObstacle(members, "other") ?? shimObstacle(members, SITE);
  const style = obstacle ? "native" : wanted;
  const options = object([
    ...documentation(schema, style),
    "schema,",
    ...option,
    stub("read", typeName),
  ]);
  const body =
    style === "shim"
      ? `const schema = legacySchema(${shimFields(withoutImplicitId(members), SITE)});

export const ${constant} = legacyDataSource(provider, ${quoted(shortName)}, ${options});`
      : nativeBody(subject, members, `dataSource(${quoted(shortName)}, ${options})`);
  const fallback =
    style !== wanted && comment(`The shim cannot describe ${typeName}: ${obstacle}.`);
  return sourceFile([fallback, HEADER], [PROVIDER_IMPORT], body);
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
  return sourceFile([HEADER], imports, nativeBody(subject, schema.members, call));
}

function nativeBody({ constant }: Subject, members: Members, call: string): string {
  return `const schema = ${nativeFields(members, SITE)};\n\nexport const ${constant} = provider.${call};`;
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
  const options = object([
    schema.summary && `summary: ${quoted(schema.summary)},`,
    ...documentation(schema, "native"),
    `parameters: ${parameters(schema.parameters)},`,
    schema.variadic && `variadic: ${parameters([schema.variadic])},`,
    `returns: ${typeBuilder(schema.returns)},`,
    stub("call", name),
  ]);
  const body = `export const ${constant} = provider.function(${quoted(name)}, ${options});`;
  return sourceFile([todo("Port the function.")], [PROVIDER_IMPORT], body);
}

export function providerFile(
  { name, typePrefix }: { readonly name: string; readonly typePrefix: string },
  schema: TypeSchema,
  recovered: Recovered,
  wanted: Style,
): string {
  const site: Site = { recovered, use: "provider", name: "" };
  const members = asArguments(schema.members, true);
  const shim = wanted === "shim" && !shimObstacle(members, site);
  const required = Object.keys(members).filter(
    (key) => members[key]?.required !== schema.members[key]?.required,
  );
  const options = object([
    `name: ${quoted(name)},`,
    typePrefix !== name.replaceAll("-", "_") && `typePrefix: ${quoted(typePrefix)},`,
    ...(shim ? [] : documentation(schema, "native")),
    required.length > 0 &&
      todo(
        `The old provider requires ${required.join(", ")}, perhaps only while an environment variable is unset. ` +
          "It still checks that, but a port must too.",
      ),
    `schema: ${(shim ? shimFields : nativeFields)(members, site)},`,
    todo(
      `Before the first port that needs a client, make one in ${shim ? "configureFunc" : "configure"}.`,
    ),
  ]);
  const header = [
    comment(
      "This block must stay as the old provider has it, because both receive it. An argument that is " +
        "left out gets the old provider's default on both sides, where that provider reports it.",
    ),
    todo(
      "Port what it cannot report, or the two sides may reach different servers: variables and files " +
        "that its configure function reads, and the defaults of nested or deprecated arguments. " +
        "A provider on the framework, on a Go mux or on protocol 6 reports no default at all.",
    ),
  ];
  const body = `export const provider = ${shim ? "legacyProvider" : "defineProvider"}(${options});`;
  return sourceFile(header, [], body);
}

/** Nothing in a provider block is computed, and a required argument may come from the environment. */
function asArguments(members: Members, top: boolean): Members {
  const entries = Object.entries(members).map(([name, { computed: _, required, ...rest }]) => {
    const stays = required && !(top && rest.kind === "attribute");
    const inner = "members" in rest && { members: asArguments(rest.members, false) };
    return [name, { ...rest, ...(stays ? { required } : { optional: true }), ...inner }];
  });
  return Object.fromEntries(entries);
}

/** No keyword, and no name that a file already uses. */
export function constantFor(name: string, suffix: string): string {
  return camelCase(`${/^\d/.test(name) ? "type_" : ""}${name}_${suffix}`);
}
