import { type FSWatcher, readdirSync, watch } from "node:fs";
import { join } from "node:path";

const SOURCE_FILE = /(?<!\.tf|\.tfvars|\.test)\.([cm]?[jt]s|json)$/;
const SKIPPED_DIRECTORY = /^(\..*|node_modules|dist)$/;
/** An editor's save, or a checkout, is many events. */
const SETTLE_MS = 100;

/**
 * Calls `onChange` when source under `root` changes, and returns the way to stop. Node's own
 * recursive watch would descend into node_modules.
 */
export function watchSources(root: string, onChange: () => void): () => void {
  const watchers = new Map<string, FSWatcher>();
  let timer: NodeJS.Timeout | undefined;

  function watchTree(directory: string) {
    try {
      const entries = readdirSync(directory, { withFileTypes: true });
      // A directory that was removed and made again needs a new watcher.
      watchers.get(directory)?.close();
      const watcher = watch(directory, (event, name) => noticed(directory, event, name ?? ""));
      watchers.set(
        directory,
        watcher.on("error", () => watcher.close()),
      );
      for (const entry of entries) {
        if (entry.isDirectory() && !SKIPPED_DIRECTORY.test(entry.name)) {
          watchTree(join(directory, entry.name));
        }
      }
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== "ENOENT" && code !== "ENOTDIR" && code !== "EACCES") throw error;
    }
  }

  function noticed(directory: string, event: string, name: string) {
    if (SKIPPED_DIRECTORY.test(name)) return;
    if (event === "rename") watchTree(join(directory, name));
    if (!SOURCE_FILE.test(name)) return;
    clearTimeout(timer);
    timer = setTimeout(onChange, SETTLE_MS);
  }

  watchTree(root);
  return () => {
    clearTimeout(timer);
    for (const watcher of watchers.values()) watcher.close();
  };
}
