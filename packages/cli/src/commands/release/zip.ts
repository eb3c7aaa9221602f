import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { ZipFile } from "yazl";

export interface ZipEntry {
  readonly name: string;
  readonly path: string;
  readonly executable: boolean;
}

/** Leaves out times and owners, so that the same files give the same archive. */
export async function writeZip(path: string, entries: readonly ZipEntry[]): Promise<void> {
  const zip = new ZipFile();
  const failed = new Promise<never>((_, reject) => zip.on("error", reject));
  for (const entry of entries) {
    zip.addFile(entry.path, entry.name, {
      mode: entry.executable ? 0o100755 : 0o100644,
      mtime: new Date(2000, 0, 1),
      forceDosTimestamp: true,
    });
  }
  zip.end();
  await Promise.race([failed, pipeline(zip.outputStream, createWriteStream(path))]);
}
