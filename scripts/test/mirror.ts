import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { crc32, deflateRawSync } from "node:zlib";
import { onTestFinished } from "vitest";
import { locate } from "../tools/download.mjs";
import { scratch } from "./scratch.ts";

/** A stand-in for a program, which prints `text`. */
export const printing = (text) => `#!/bin/sh\necho "${text}"\n`;

/** A loopback server that stands in for the makers' download sites. */
export async function startMirror() {
  const files = new Map();
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(files.has(request.url) ? 200 : 404).end(files.get(request.url));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());

  function publish(release, contents, { corrupt = false } = {}) {
    const { path, checksums, archives } = locate(release);
    const bytes = archives[0].endsWith(".zip") ? zip(contents) : tarball(contents);
    const digest = createHash("sha256").update(bytes).digest("hex");
    files.set(`/${path}/${checksums}`, `${"0".repeat(64)}  other.zip\n${digest}  ${archives[0]}\n`);
    files.set(`/${path}/${archives[0]}`, corrupt ? bytes.subarray(1) : bytes);
  }
  return { url: `http://127.0.0.1:${server.address().port}`, publish, requests };
}

function tarball(contents) {
  return execFileSync("tar", ["-czf", "-", "."], { cwd: scratch(contents) });
}

function zip(contents) {
  let body = Buffer.alloc(0);
  let directory = Buffer.alloc(0);
  for (const [path, text] of Object.entries(contents)) {
    const name = Buffer.from(path);
    const data = deflateRawSync(text);
    const sizes = u32(crc32(text), data.length, Buffer.byteLength(text));
    const shared = [u16(20, 0, 8, 0, 33), sizes, u16(name.length, 0)];
    const entry = [u32(0x02014b50), u16(20), ...shared, u16(0, 0, 0), u32(0, body.length), name];
    directory = Buffer.concat([directory, ...entry]);
    body = Buffer.concat([body, u32(0x04034b50), ...shared, name, data]);
  }
  const count = Object.keys(contents).length;
  const end = [
    u32(0x06054b50),
    u16(0, 0, count, count),
    u32(directory.length, body.length),
    u16(0),
  ];
  return Buffer.concat([body, directory, ...end]);
}

const u16 = (...values) => Buffer.from(Uint16Array.from(values).buffer);
const u32 = (...values) => Buffer.from(Uint32Array.from(values).buffer);
