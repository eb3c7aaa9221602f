// The files of a new project that its author then owns.
import { hclLiteral } from "@planwright/testing/internal";
import { templateFiles } from "../../../project/scaffold.ts";
import { quoted } from "../../migrate/code.ts";
import { list, record, type Tree, text } from "../document/tree.ts";
import { prose } from "../resources/attributes.ts";

export const OVERRIDES = "src/overrides.ts";

export async function starterFiles(
  settings: { name: string; address: string },
  { root }: Tree,
): Promise<Map<string, string>> {
  const { name, address } = settings;
  const template = [...(await templateFiles(settings))].filter(
    ([path]) => !/^(src|test|examples)\//.test(path),
  );
  const title = prose(record(root.info).title) ?? name;
  const server = text(record(list(root.servers)[0]).url) ?? text(root.basePath) ?? "";
  const endpoint = /^https?:/.test(server)
    ? server
    : `https://${text(root.host) ?? "api.example.com"}${server}`;
  return new Map([
    ...template.map(
      ([path, content]) =>
        [
          path,
          path === "README.md" ? content.replace("## Releasing", `${README}\n$&`) : content,
        ] as const,
    ),
    ["src/main.ts", MAIN],
    ["src/provider.ts", provider(name, title)],
    [OVERRIDES, OVERRIDES_TEXT],
    ["test/resources.test.ts", TEST],
    [
      "examples/provider/provider.tf",
      `terraform {\n  required_providers {\n    ${name} = { source = "${address}" }\n  }\n}\n\nprovider "${name}" {\n  endpoint = ${hclLiteral(endpoint)}\n}\n`,
    ],
  ]);
}

const MAIN = `import { serve } from "@planwright/provider";
import { definitions, provider } from "./provider.ts";

await serve(provider, definitions);
`;

function provider(name: string, title: string): string {
  return `import { defineProvider } from "@planwright/provider";
import { createClient, restResources } from "@planwright/rest";
import { clientOptions, schema } from "./generated/connection.ts";
import { descriptions } from "./generated/resources.ts";
import { overrides } from "./overrides.ts";

export const provider = defineProvider({
  name: ${quoted(name)},
  description: ${quoted(`Manages the objects of ${title}.`)},
  schema,
  configure: ({ config, log }) => createClient({ ...clientOptions(config), log }),
});

export const definitions = restResources(provider, descriptions, overrides);
`;
}

const OVERRIDES_TEXT = `import type { OverridesOf } from "@planwright/rest";
import type { descriptions } from "./generated/resources.ts";

// Your changes to the generated resources, by name. They beat the document and the learned facts.
// For example: pool: { gone: [403], attributes: { token: { unreadable: true } } }
export const overrides: OverridesOf<typeof descriptions> = {};
`;

const TEST = `import { test } from "node:test";
import { testProvider } from "@planwright/testing";
import { definitions, provider } from "../src/provider.ts";

// This sends no request. \`planwright openapi learn\` tries the resources on a server.
test("each resource has a valid schema, with its overrides", async () => {
  const config = { endpoint: "http://example.invalid" };
  const running = await testProvider(provider, definitions, { config });
  for (const each of definitions) if (each.kind === "resource") running.resource(each);
});
`;

const README = `## The OpenAPI document

| File | Holds |
|---|---|
| \`openapi/resources.json\` | Each resource's name and operations. Edit it, then run \`npx planwright openapi\`. |
| \`openapi/facts.json\` | What \`npx planwright openapi learn\` found on a sandbox |
| \`src/generated/\` | What is written from those and the document. It is overwritten. |
| \`src/overrides.ts\` | Your changes to it |
`;
