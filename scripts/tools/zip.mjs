import { mkdir, writeFile } from "node:fs/promises";
import { dirname, resolve, sep } from "node:path";
import { inflateRawSync } from "node:zlib";

const END_OF_DIRECTORY = Buffer.from("PK\x05\x06", "latin1");
const STORED = 0;

/**
 * Unpacks a zip of programs. This runs before any package is installed, and many systems have no
 * `unzip`.
 *
 * @param {Buffer} zip @param {string} folder
 */
export async function extractZip(zip, folder) {
  for (const { name, read } of entries(zip)) {
    if (name.endsWith("/")) continue;
    const file = resolve(folder, name);
    if (!file.startsWith(resolve(folder) + sep)) {
      throw new Error(`the archive names a file outside its folder: ${name}`);
    }
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, read(), { mode: 0o755 });
  }
}

/** @param {Buffer} zip */
function* entries(zip) {
  const end = zip.lastIndexOf(END_OF_DIRECTORY);
  if (end < 0) throw new Error("the download is not a zip archive");
  let entry = zip.readUInt32LE(end + 16);
  for (let left = zip.readUInt16LE(end + 10); left > 0; left--) {
    const method = zip.readUInt16LE(entry + 10);
    const size = zip.readUInt32LE(entry + 20);
    const nameEnd = entry + 46 + zip.readUInt16LE(entry + 28);
    const header = zip.readUInt32LE(entry + 42);
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    const data = zip.subarray(start, start + size);
    yield {
      name: zip.toString("utf8", entry + 46, nameEnd),
      read: () => (method === STORED ? data : inflateRawSync(data)),
    };
    entry = nameEnd + zip.readUInt16LE(entry + 30) + zip.readUInt16LE(entry + 32);
  }
}
