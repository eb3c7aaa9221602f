import { chmod, copyFile, cp, mkdir, readFile, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { findTool, mustRun, type Running, start } from "./run.ts";
import { type Api, NAME_SERVER } from "./servers.ts";

export const ADDRESS = "example.com/planwright/random";
export const VERSION = "9.0.0";

/** A place where a CLI can install the release from a mirror. */
export interface Machine {
  /** Its `process.arch`. */
  readonly arch: string;
  /** The names by which it reaches the API. */
  readonly hosts: readonly string[];
  readonly workspace: string;
  cli(...args: string[]): Running;
}

interface Setting {
  readonly folder: string;
  readonly cli: string;
  readonly zip: string;
  readonly api: Api;
}

const CLI_CONFIG = (mirror: string) => `disable_checkpoint = true
provider_installation {
  filesystem_mirror { path = "${mirror}" }
}`;

/** A root with static BusyBox and no C library. It gets no mounts, so it has no real /proc or /dev. */
export async function busyBoxRoot({ folder, cli, zip, api }: Setting): Promise<Machine> {
  const files = {
    "etc/hosts": "127.0.0.1 hosts.example.test\n",
    "etc/resolv.conf": `nameserver ${NAME_SERVER}\n`,
    "etc/ssl/certs/ca-certificates.crt": await readFile(api.certificate),
    "dev/null": "",
    "tmp/cli.tfrc": CLI_CONFIG("/mirror"),
    "work/main.tf": "",
  };
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
  await cp(
    zip,
    join(folder, "mirror", ADDRESS, `terraform-provider-random_${VERSION}_linux_amd64.zip`),
  );
  await mkdir(join(folder, "bin"));
  await copyFile(findTool(["busybox"], "Debian's busybox-static"), join(folder, "bin/busybox"));
  await symlink("busybox", join(folder, "bin/sh"));
  await copyFile(findTool([cli], "the project's toolchain"), join(folder, "bin", cli));

  // conda-forge's builds of the CLIs need no library, but do need a loader. Only they are given it.
  await copyFile("/lib64/ld-linux-x86-64.so.2", join(folder, "bin/cli-loader"));

  const chroot = findTool(["chroot"], "coreutils");
  const env = { HOME: "/tmp", PATH: "/bin", TF_CLI_CONFIG_FILE: "/tmp/cli.tfrc" };
  return {
    arch: "x64",
    hosts: ["hosts.example.test", "dns.example.test"],
    workspace: join(folder, "work"),
    cli: (...args) =>
      start([chroot, folder, "/bin/cli-loader", `/bin/${cli}`, "-chdir=/work", ...args], { env }),
  };
}

/** This machine's CLI, with the arm64 zip's files in its own slot, and QEMU in the launcher's `exec`. */
export async function emulatedArm({ folder, cli, zip, api }: Setting): Promise<Machine> {
  const qemu = findTool(["qemu-aarch64", "qemu-aarch64-static"], "Debian's qemu-user");
  const [mirror, workspace] = [join(folder, "mirror"), join(folder, "work")];
  const unpacked = join(mirror, ADDRESS, VERSION, "linux_amd64");
  for (const path of [unpacked, workspace]) await mkdir(path, { recursive: true });
  await mustRun(["unzip", "-q", zip, "-d", unpacked]);
  const launcher = join(unpacked, `terraform-provider-random_v${VERSION}`);
  const script = await readFile(launcher, "utf8");
  await writeFile(launcher, script.replaceAll('exec "', `exec "${qemu}" "`));
  await chmod(launcher, 0o755);

  const config = join(folder, "cli.tfrc");
  await writeFile(config, CLI_CONFIG(mirror));
  const env = { HOME: folder, TF_CLI_CONFIG_FILE: config, SSL_CERT_FILE: api.certificate };
  const executable = findTool([cli], "the project's toolchain");
  return {
    arch: "arm64",
    hosts: ["localhost"],
    workspace,
    cli: (...args) => start([executable, ...args], { cwd: workspace, env }),
  };
}
