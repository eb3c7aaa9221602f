import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { partsOf, type Target } from "../../toolchain/targets.ts";
import { type Glibc, glibcNotice, LIBRARIES, LINUX } from "./glibc.ts";
import type { ZipEntry } from "./zip.ts";

interface Provider {
  /** The name by which a CLI finds it in the zip. */
  readonly name: string;
  readonly executable: string;
  readonly target: Target;
  readonly glibc: Glibc | undefined;
}

/** Not `terraform-provider-…`, or a CLI could take it for the launcher. */
const EXECUTABLE = "provider.bin";

/** The provider's files in its zip. Those that are not on disk yet are written to `scratch`. */
export async function providerEntries(provider: Provider, scratch: string): Promise<ZipEntry[]> {
  const { name, executable, target, glibc } = provider;
  if (!glibc && partsOf(target).os !== "darwin")
    return [{ name, path: executable, executable: true }];

  const [launcher, notice] = [join(scratch, "launcher"), join(scratch, "glibc-notice")];
  await writeFile(launcher, launcherScript(target, glibc));
  const programs = [
    { name, path: launcher, executable: true },
    { name: EXECUTABLE, path: executable, executable: true },
  ];
  if (!glibc) return programs;

  await writeFile(notice, await glibcNotice(glibc));
  const library = (file: string) => join(glibc.directory, file);
  return [
    ...programs,
    // It becomes `process.execPath`, beside which the extra executables are looked for.
    { name: glibc.loader, path: library(glibc.loader), executable: true },
    ...LIBRARIES.map((file) => ({ name: `glibc/${file}`, path: library(file), executable: false })),
    { name: "glibc/NOTICE", path: notice, executable: false },
  ];
}

/** It needs no PATH. `exec` keeps the process id and parent, which signals and the orphan check need. */
function launcherScript(target: Target, glibc: Glibc | undefined): string {
  const { loaderPath, processor } = LINUX[target] ?? {};
  const throughOwnLoader = `
# Alpine's gcompat and NixOS put something other than glibc's loader at its path.
if [ ! -e ${loaderPath} ] || [ -e /lib/ld-musl-${processor}.so.1 ] || [ -e /etc/NIXOS ]; then
  exec "$pw_here/${glibc?.loader}" --library-path "$pw_here/glibc" "$pw_here/${EXECUTABLE}" "$@"
fi`;
  return `#!/bin/sh
pw_self=$0
[ -L "$pw_self" ] && pw_self=$(readlink -f "$pw_self")
case $pw_self in */*) pw_here=\${pw_self%/*} ;; *) pw_here=. ;; esac

# Settings that are meant for the user's own Bun would break this provider, or load code into it.
set -f
for pw_word in $(export -p); do
  case \${pw_word%%=*} in *[!A-Za-z0-9_]*) ;; BUN_*) unset "\${pw_word%%=*}" ;; esac
done
export BUN_ENABLE_CRASH_REPORTING=0
${glibc ? throughOwnLoader : ""}
exec "$pw_here/${EXECUTABLE}" "$@"
`;
}
