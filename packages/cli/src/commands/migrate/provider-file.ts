import type { Members } from "../../probe/values.ts";
import type { TypeSchema } from "../../schema/model.ts";
import { comment, type Lines, object, quoted, todo } from "./code.ts";
import { documentation, type Naming, type Style } from "./definition.ts";
import type { Recovered } from "./facts.ts";
import { factsFromGo } from "./go/facts.ts";
import { goFields } from "./go/fields.ts";
import { describe } from "./go/functions.ts";
import type { GoProvider } from "./go/model.ts";
import { nativeFields } from "./native-schema.ts";
import type { Site } from "./remarks.ts";
import { NO_SHARING } from "./sharing.ts";
import { shimFields, shimObstacle } from "./shim-schema.ts";
import { sourceFile } from "./source-file.ts";

const HEADER = [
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

export function providerFile(
  { name, typePrefix }: Naming,
  schema: TypeSchema,
  recovered: Recovered,
  wanted: Style,
  go?: GoProvider,
): string {
  const site: Site = {
    recovered: go ? factsFromGo(go) : recovered,
    use: "provider",
    name: "",
    share: NO_SHARING,
  };
  const members = asArguments(schema.members, true);
  const shim = wanted === "shim" && (go !== undefined || !shimObstacle(members, site));
  const exact = shim && go && goFields(go.Schema, { share: NO_SHARING, isProvider: true });
  const required = Object.keys(members).filter(
    (key) => members[key]?.required !== schema.members[key]?.required,
  );
  const options = object([
    `name: ${quoted(name)},`,
    typePrefix !== name.replaceAll("-", "_") && `typePrefix: ${quoted(typePrefix)},`,
    ...(shim ? [] : documentation(schema, "native")),
    required.length > 0 &&
      !exact &&
      todo(
        `The old provider requires ${required.join(", ")}, perhaps only while an environment variable is unset. ` +
          "It still checks that, but a port must too.",
      ),
    `schema: ${exact || (shim ? shimFields : nativeFields)(members, site)},`,
    todo(
      `Before the first port that needs a client, make one in ${shim ? "configureFunc" : "configure"}.`,
    ),
    ...(go ? configuring(go) : []),
    exact &&
      go.ProviderMetaSchema &&
      `providerMetaSchema: ${goFields(go.ProviderMetaSchema, { share: NO_SHARING, isProvider: true })},`,
  ]);
  const body = `export const provider = ${shim ? "legacyProvider" : "defineProvider"}(${options});`;
  return sourceFile(HEADER, [], body);
}

function configuring(go: GoProvider): Lines {
  const configure = go.ConfigureFunc ?? go.ConfigureContextFunc ?? go.ConfigureProvider;
  return [
    ...(go.ValidateRawProviderConfigFuncs ?? []).map((each) =>
      todo(`Port the validator ${describe(each)}.`),
    ),
    configure && comment(`Go makes it in ${describe(configure)}.`),
    ...go.Variables.map(({ Name, File, Line }) =>
      todo(`Go reads the variable ${Name} at ${File}:${Line}.`),
    ),
  ];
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
