import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findBun } from "@planwright/cli/internal";
import { createService } from "@planwright/provider/internal";
import { encodeMsgpack } from "@planwright/types";
import { onTestFinished } from "vitest";
import { acme, oldProvider, ported } from "./fixtures/acme.ts";

const bun = await findBun();
const context = { signal: new AbortController().signal };

/** What the child has been asked, and the processes that it has run as. */
export function journal() {
  const directory = mkdtempSync(join(tmpdir(), "pw-mux-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const path = join(directory, "journal");
  writeFileSync(path, "");
  const lines = () => readFileSync(path, "utf8").split("\n").filter(Boolean);
  return {
    path,
    calls: () => lines().filter((line) => !line.startsWith("pid ")),
    pids: () => lines().flatMap((line) => (line.startsWith("pid ") ? Number(line.slice(4)) : [])),
  };
}

export function mux(mode = "", { provider = acme, definitions = [ported], ...options } = {}) {
  const seen = journal();
  const all = [...definitions, oldProvider(bun, seen.path, mode, options)];
  const { service, close } = createService(provider, all);
  onTestFinished(close);
  const call = (rpc, request = {}) => service[rpc](request, context);
  return { ...seen, service, call, close };
}

/** An object of one string. */
export function wire(name, value) {
  const type = { kind: "object", attributes: { [name]: { kind: "string" } } };
  return { msgpack: encodeMsgpack({ kind: "object", entries: { [name]: value } }, type) };
}

export function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
