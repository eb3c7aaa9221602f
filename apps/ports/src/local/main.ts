import { createHash } from "node:crypto";
import { mkdir, readFile, unlink, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import {
  legacyDataSource,
  legacyProvider,
  legacyResource,
  TypeString,
  validation,
} from "@planwright/legacy";
import { serve } from "@planwright/provider";

const provider = legacyProvider({ name: "local" });

const sha1 = (bytes: Uint8Array): string => createHash("sha1").update(bytes).digest("hex");

const text = { type: TypeString, optional: true, forceNew: true } as const;
const permission = {
  ...text,
  default: "0777",
  validateFunc: validation.stringMatch(
    /^0?[0-7]{3}$/,
    "must be three or four octal digits, at most 0777",
  ),
} as const;

function fromBase64(encoded: string): Buffer {
  const joined = encoded.replace(/[\r\n]/g, "");
  // Node.js would skip what it cannot read, and write a wrong file.
  if (joined.length % 4 !== 0 || !/^[A-Za-z\d+/]*={0,2}$/.test(joined)) {
    throw new Error("content_base64 must be standard base64, with padding.");
  }
  return Buffer.from(joined, "base64");
}

const file = legacyResource(provider, "file", {
  schema: {
    filename: { type: TypeString, required: true, forceNew: true },
    content: { ...text, conflictsWith: ["sensitive_content", "content_base64"] },
    sensitive_content: { ...text, sensitive: true, conflictsWith: ["content", "content_base64"] },
    content_base64: { ...text, conflictsWith: ["content", "sensitive_content"] },
    file_permission: permission,
    directory_permission: permission,
  },
  async create(d) {
    const encoded = d.get("content_base64");
    const bytes = encoded
      ? fromBase64(encoded)
      : Buffer.from(d.get("sensitive_content") || d.get("content"));
    await mkdir(dirname(d.get("filename")), {
      recursive: true,
      mode: Number.parseInt(d.get("directory_permission"), 8),
    });
    await writeFile(d.get("filename"), bytes, {
      mode: Number.parseInt(d.get("file_permission"), 8),
    });
    d.setId(sha1(bytes));
  },
  async read(d) {
    try {
      if (sha1(await readFile(d.get("filename"))) !== d.id()) d.setId("");
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
      d.setId("");
    }
  },
  // As in Go, a file that cannot be removed does not stop a destroy.
  delete: (d) => unlink(d.get("filename")).catch(() => {}),
});

const fileContent = legacyDataSource(provider, "file", {
  schema: {
    filename: { type: TypeString, required: true },
    content: { type: TypeString, computed: true },
    content_base64: { type: TypeString, computed: true },
  },
  async read(d) {
    const bytes = await readFile(d.get("filename"));
    d.set("content", bytes.toString());
    d.set("content_base64", bytes.toString("base64"));
    d.setId(sha1(bytes));
  },
});

await serve(provider, [file, fileContent]);
