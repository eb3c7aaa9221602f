import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { progress } from "../../progress.ts";
import { runTool } from "../../toolchain/run-tool.ts";

/** OpenPGP's numbers for RSA and DSA. */
const REGISTRY_ALGORITHMS = ["1", "3", "17"];

/** Writes a detached binary signature to `FILE.sig`, and returns gpg's status lines. */
export function sign(file: string, key: string): Promise<string> {
  const passphrase = process.env.GPG_PASSPHRASE || undefined;
  // Through stdin, since every user of the machine can read a command line.
  const unlock = passphrase ? ["--pinentry-mode=loopback", "--passphrase-fd=0"] : [];
  const flags = ["--batch", "--yes", "--no-armor", "--status-fd=1", `--local-user=${key}`];
  return runTool({
    executable: "gpg",
    args: [...flags, ...unlock, `--output=${file}.sig`, "--detach-sign", file],
    input: passphrase,
    failure: `Could not sign with the key ${key}`,
    whenMissing: "Install GnuPG, or pass --no-sign for a release that no registry will take.",
  }).catch((error: Error) => {
    throw new Error(error.message.replace(/^\[GNUPG:\].*\n?/gm, ""));
  });
}

/** Signs a trial file, so that a key that cannot sign is found before minutes of building. */
export async function checkKey(key: string, scratch: string): Promise<void> {
  const trial = join(scratch, "trial");
  await writeFile(trial, "");
  const algorithm = /SIG_CREATED \w (\d+)/.exec(await sign(trial, key))?.[1];
  if (algorithm && !REGISTRY_ALGORITHMS.includes(algorithm)) {
    progress(`Warning: the Terraform Registry takes only RSA and DSA keys, and ${key} is neither.`);
  }
}
