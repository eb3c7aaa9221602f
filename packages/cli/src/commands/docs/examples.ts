import { join } from "node:path";
import { readIfPresent, visibleNames } from "../../files.ts";
import { codeBlock, withUnixLineEnds } from "./markdown.ts";

export interface ExampleFile {
  readonly path: string;
  readonly text: string;
}

/** What an author has put in one directory of examples/, as Markdown. */
export interface Examples {
  readonly usage: readonly string[];
  readonly imports: readonly string[];
  readonly importsByIdentity: boolean;
  readonly importsById: boolean;
  /** The files of `usage` and `imports` that hold HCL. */
  readonly configurations: readonly ExampleFile[];
  /** The text of notes.md. */
  readonly notes: string | undefined;
  /** From the front matter of notes.md: the page's group in the registry's menu. */
  readonly subcategory: string | undefined;
}

const IMPORT = /^import.*\.(tf|sh)$/;
const BY_IDENTITY = "import-by-identity.tf";

export async function readExamples(directory: string): Promise<Examples> {
  const names = await visibleNames(directory);
  const read = async (name: string) =>
    withUnixLineEnds((await readIfPresent(join(directory, name))) ?? "");
  const blocks = (wanted: RegExp) =>
    Promise.all(
      names
        .filter((name) => wanted.test(name))
        // Without extensions, so that resource.tf comes before resource-full.tf.
        .sort((a, b) => (a.replace(/\..*/, "") < b.replace(/\..*/, "") ? -1 : 1))
        .map(async (name) =>
          codeBlock(name.endsWith(".sh") ? "shell" : "terraform", await read(name)),
        ),
    );
  const [, frontMatter = "", notes] =
    /^(?:\s*---[ \t]*\n(.*?)\n---[ \t]*(?:\n|$))?(.*)$/s.exec(await read("notes.md")) ?? [];
  return {
    usage: await blocks(/^(?!import).*\.(tf|hcl)$/),
    imports: await blocks(IMPORT),
    importsByIdentity: names.includes(BY_IDENTITY),
    importsById: names.some((name) => IMPORT.test(name) && name !== BY_IDENTITY),
    configurations: await Promise.all(
      names
        .filter((name) => /\.(tf|hcl)$/.test(name))
        .map(async (name) => ({ path: join(directory, name), text: await read(name) })),
    ),
    notes: notes?.trim(),
    subcategory: /^subcategory:\s*(["']?)(.*?)\1\s*$/m.exec(frontMatter)?.[2],
  };
}
