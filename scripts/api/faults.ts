import type { Api } from "./model.ts";

/** What the public API may not have: an export with no doc comment, or `any`. */
export function findFaults({ member, modules, supporting }: Api): string[] {
  const undocumented = modules.flatMap(({ specifier, items }) =>
    items
      .filter((item) => !item.doc && !item.isGenerated)
      .map(({ name }) => `${specifier}: ${name} has no doc comment.`),
  );
  const loose = [...modules.flatMap((module) => module.items), ...supporting]
    .filter((item) => item.usesAny)
    .map(
      ({ name }) => `${member.manifest.name}: ${name} uses \`any\`. Use \`unknown\` or \`never\`.`,
    );
  return [...undocumented, ...loose];
}
