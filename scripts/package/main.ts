import { mkdirSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { root } from "../lib/paths.mjs";
import { members } from "../lib/workspace.mjs";
import { packTarball } from "./tarballs.ts";

const destination = join(root, "dist", "packages");
rmSync(destination, { recursive: true, force: true });
mkdirSync(destination, { recursive: true });
for (const member of members("packages")) {
  console.log(relative(root, packTarball(member, destination)));
}
