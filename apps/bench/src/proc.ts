import { readdirSync, readFileSync } from "node:fs";

/** A process or thread may end at any moment, and then reads as empty. */
function read(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    return orIfGone(error, "");
  }
}

function readEachThread(pid: number, file: string): string[] {
  try {
    return readdirSync(`/proc/${pid}/task`).map((id) => read(`/proc/${pid}/task/${id}/${file}`));
  } catch (error) {
    return orIfGone(error, []);
  }
}

function orIfGone<T>(error: unknown, empty: T): T {
  const { code } = error as NodeJS.ErrnoException;
  if (code === "ENOENT" || code === "ESRCH") return empty;
  throw error;
}

const MILLISECONDS_PER_TICK = 10;

/** The CPU time that a process has used on all its threads, in milliseconds. */
export function cpuTime(pid: number): number {
  const nanoseconds = readEachThread(pid, "schedstat")
    .map((line) => Number(line.split(" ")[0]))
    .reduce((sum, each) => sum + each, 0);
  // The scheduler's count is fine-grained but forgets ended threads. Ticks are the reverse.
  const [user = 0, system = 0] = read(`/proc/${pid}/stat`)
    .replace(/^.*\) /s, "")
    .split(" ")
    .slice(11, 13)
    .map(Number);
  return Math.max(nanoseconds / 1e6, (user + system) * MILLISECONDS_PER_TICK);
}

/** The largest resident size that a process has had, in MB. Zero once it has ended. */
export function peakMemory(pid: number): number {
  const kibibytes = /^VmHWM:\s*(\d+)/m.exec(read(`/proc/${pid}/status`))?.[1] ?? 0;
  return (Number(kibibytes) * 1024) / 1e6;
}

/** The children that run a program of their own. Until then a child shows its parent's memory. */
export function launchedChildren(pid: number): number[] {
  const own = read(`/proc/${pid}/cmdline`);
  return readEachThread(pid, "children")
    .flatMap((line) => line.split(" "))
    .filter((child) => child !== "" && read(`/proc/${child}/cmdline`) !== own)
    .map(Number);
}
