import { readFile } from "node:fs/promises";

/** A difference for each text that a page of docs/ lacks, so that published results cannot go stale. */
export async function missingFrom(page: string, texts: readonly string[]): Promise<string[]> {
  const content = await readFile(new URL(`../../../docs/${page}`, import.meta.url), "utf8");
  return texts.filter((it) => !content.includes(it)).map((it) => `docs/${page} lacks: ${it}`);
}
