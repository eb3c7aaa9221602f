import { templateFiles } from "../../project/scaffold.ts";

interface Settings {
  readonly name: string;
  readonly address: string;
}

/** Where a project keeps the old provider's build for each platform. */
export function oldPattern(name: string): string {
  return `old/{os}_{arch}/terraform-provider-${name}{exe}`;
}

/** Everything outside src/: the template's settings and workflow, a test and a README. */
export async function projectFiles(settings: Settings): Promise<Map<string, string>> {
  const template = [...(await templateFiles(settings))];
  const general = template.filter(([path]) => !/^(src|test|examples)\//.test(path));
  return new Map([
    ...general,
    ["README.md", readme(settings)],
    ["test/unchanged.test.ts", test(settings)],
  ]);
}

function test({ name }: Settings): string {
  return `import { execSync } from "node:child_process";
import { test } from "node:test";

const extension = process.platform === "win32" ? ".exe" : "";
const executables = \`dist/old-${name}\${extension} dist/terraform-provider-${name}\${extension}\`;

// Add --workspace, --apply or --go-tests, to compare the handlers too.
test("the schemas and the plans are the old provider's", () => {
  execSync(\`planwright verify \${executables}\`, { stdio: "inherit" });
});
`;
}

function readme({ name }: Settings): string {
  return `# terraform-provider-${name}

A provider that is moving to Planwright. It serves what \`src/ported.ts\` exports, and passes the rest
to the old executable.

| Command | What it does |
|---|---|
| \`npm run build\` | Writes \`dist/terraform-provider-${name}\`, and \`dist/old-${name}\` beside it |
| \`npm test\` | Checks the types, builds, and compares the two executables |

## Porting a type

1. Finish its file under \`src/\`. Each \`TODO\`, and each function that throws, marks something to port.
2. Uncomment its line in \`src/ported.ts\`.
3. Run \`npm test\`, then compare plans for a real configuration:
   \`npx planwright verify dist/old-${name} dist/terraform-provider-${name} --workspace DIR\`.
4. Compare its handlers in a sandbox, with \`--apply DIR\` or \`--go-tests DIR\`.

## Releasing

1. Put the old provider's build for each platform at \`${oldPattern(name)}\`.
2. In \`package.json\`, set \`planwright.address\`, and a \`version\` above the old provider's last.
3. Add the repository secrets \`GPG_PRIVATE_KEY\` and \`GPG_PASSPHRASE\`.
4. Run \`npm run docs\`, commit with \`vendor/\` and \`old/\`, and push the version's tag.
`;
}
