import { syncBuiltinESMExports } from "node:module";

type ExitCode = Parameters<typeof process.exit>[0];

let respondToExit: ((code: ExitCode) => never) | undefined;
let wrapped = false;

/** Wraps `process.exit` before a dependency can keep the original. It still exits, for now. */
export function wrapExit(): void {
  if (wrapped) return;
  wrapped = true;
  const exit = process.exit.bind(process);
  process.exit = (...code) => (respondToExit ? respondToExit(code[0]) : exit(...code));
  syncBuiltinESMExports();
}

/** From now on `process.exit` calls `respond`, which must throw, since its caller cannot go on. */
export function onExitRequest(respond: (code: ExitCode) => never): void {
  wrapExit();
  respondToExit = respond;
  process.prependListener("exit", () => {
    respondToExit = undefined;
  });
}
