import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./paths.mjs";

/**
 * @typedef {object} Manifest
 * @property {string} name
 * @property {string} version
 * @property {string} [description]
 * @property {Record<string, string | Record<string, string>>} [exports]
 * @property {Record<string, string>} [bin]
 * @property {string[]} [files]
 * @property {Record<string, string>} [scripts]
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [optionalDependencies]
 * @property {Record<string, string>} [peerDependencies]
 * @property {Record<string, string>} [devDependencies]
 */

/** @typedef {{ id: string, folder: string, manifest: Manifest }} Member */
/** @typedef {{ specifier: string, source: string, types: string, internal: boolean }} EntryPoint */

export const SCOPE = "@planwright/";

/** @param {string} folder @returns {Manifest} */
export function readManifest(folder) {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

/**
 * The members of the workspace in one of its two folders.
 *
 * @param {"packages" | "apps"} group
 * @returns {Member[]}
 */
export function members(group, checkout = root) {
  const parent = join(checkout, group);
  return (existsSync(parent) ? readdirSync(parent).sort() : [])
    .map((id) => ({ id, folder: join(parent, id) }))
    .filter(({ folder }) => existsSync(join(folder, "package.json")))
    .map((member) => ({ ...member, manifest: readManifest(member.folder) }));
}

/** What installing a package brings along or asks for. @param {Manifest} manifest */
export function runtimeDependencies(manifest) {
  return {
    ...manifest.peerDependencies,
    ...manifest.optionalDependencies,
    ...manifest.dependencies,
  };
}

/**
 * The `wanted` packages with all the siblings that they need, each after its own needs.
 *
 * @param {Member[]} wanted
 */
export function withDependencies(wanted, all = members("packages")) {
  /** @type {Member[]} */
  const ordered = [];
  const seen = new Set();
  /** @param {Member} member */
  function visit(member) {
    if (seen.has(member.id)) return;
    seen.add(member.id);
    const needs = runtimeDependencies(member.manifest);
    for (const other of all) if (other.manifest.name in needs) visit(other);
    ordered.push(member);
  }
  for (const member of wanted) visit(member);
  return ordered;
}

/**
 * The modules in a package's `exports` map.
 *
 * @param {Member} member
 * @returns {EntryPoint[]}
 */
export function entryPoints({ folder, manifest }) {
  return Object.entries(manifest.exports ?? {}).flatMap(([subpath, target]) => {
    if (typeof target === "string" || !target.types) return [];
    return {
      specifier: manifest.name + subpath.slice(1),
      source: join(folder, target["planwright-source"] ?? target.types),
      types: join(folder, target.types),
      internal: isInternal(subpath),
    };
  });
}

/** Whether a subpath is for sibling packages only. @param {string} specifier */
export function isInternal(specifier) {
  return specifier.split("/").includes("internal");
}
