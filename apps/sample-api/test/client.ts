import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { startSampleApi } from "../src/index.ts";

export async function start(options = {}) {
  const api = await startSampleApi(options);
  onTestFinished(api.close);
  async function call(method, path, json = undefined, { raw, ...init } = {}) {
    const response = await fetch(api.url + path, {
      method,
      body: raw ?? JSON.stringify(json),
      ...init,
    });
    const text = await response.text();
    return { status: response.status, text, body: text ? JSON.parse(text) : undefined };
  }
  const json = async (...args) => (await call(...args)).body;
  return { ...api, call, json };
}

export function temporaryDirectory() {
  const directory = mkdtempSync(join(tmpdir(), "sample-api-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  return directory;
}
