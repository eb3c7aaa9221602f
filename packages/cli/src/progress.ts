import { isAbsolute, relative } from "node:path";

/** Progress goes to stderr, which leaves stdout to results. */
export function progress(message: string): void {
  console.error(message);
}

/** A path as short as the user would type it. */
export function shown(path: string): string {
  const short = relative(process.cwd(), path) || ".";
  return short.startsWith("..") || isAbsolute(short) ? path : short;
}
