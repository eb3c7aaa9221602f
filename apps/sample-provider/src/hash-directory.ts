import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { ProviderError } from "@planwright/provider";

/** A hash of the names and contents of all the files below `directory`, wherever that is. */
export async function hashDirectory(directory: string, signal: AbortSignal): Promise<string> {
  try {
    const manifest = createHash("sha256");
    for await (const name of filesBelow(directory)) {
      const content = createHash("sha256");
      for await (const chunk of createReadStream(join(directory, name), { signal }))
        content.update(chunk);
      manifest.update(`${content.digest("hex")} ${name}\0`);
    }
    return manifest.digest("hex");
  } catch (cause) {
    throw new ProviderError("The assets cannot be read", {
      path: "directory",
      detail: "assets.directory must name a directory that exists when the plan is made.",
      cause,
    });
  }
}

/** In one order and with one separator on every system, so that they all get the same hash. */
async function* filesBelow(directory: string, prefix = ""): AsyncGenerator<string> {
  for (const name of (await readdir(directory)).sort()) {
    const entry = await stat(join(directory, name));
    if (entry.isDirectory()) yield* filesBelow(join(directory, name), `${prefix}${name}/`);
    else if (entry.isFile()) yield prefix + name;
  }
}
