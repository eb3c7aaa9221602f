// The TypeScript that is written on every run.
import { isRecord } from "../../../project/settings.ts";
import { object, property, quoted, record } from "../../migrate/code.ts";
import type { Description } from "../resources/describe.ts";

export const GENERATED = "src/generated";

export const HEADER =
  "// `planwright openapi` overwrites this file. Put your changes in src/overrides.ts.\n";

/** Data as an expression. Every string is quoted, so nothing in a document can become code. */
export function expression(value: unknown): string {
  if (Array.isArray(value)) {
    const elements = value.map(expression);
    const line = `[${elements.join(", ")}]`;
    return line.length <= 80 && !line.includes("\n")
      ? line
      : `[${object(elements.map((each) => `${each},`)).slice(1, -1)}]`;
  }
  if (!isRecord(value))
    return typeof value === "string" ? quoted(value) : (JSON.stringify(value) ?? "null");
  return record(members(value));
}

function members(value: object): string[] {
  return Object.entries(value).flatMap(([name, each]) =>
    each === undefined ? [] : property(name, expression(each)),
  );
}

export function resourceFile({ attributes, facts, ...rest }: Description): string {
  const short = Object.entries(rest).map(([name, each]) => {
    const isBare =
      isRecord(each) && Object.values(each).filter((part) => part !== undefined).length === 1;
    return [name, isBare ? each.request : each];
  });
  const lines = [
    ...members(Object.fromEntries(short)),
    `attributes: () => (${object(members(attributes).map((each) => `${each},`))})`,
    ...members({ facts }),
  ];
  return `${HEADER}import { describeResource } from "@planwright/rest";

export default describeResource(${object(lines.map((line) => `${line},`))});
`;
}

export function tableFile(names: readonly string[]): string {
  const imports = names.map((name) => `import resource_${name} from "./resources/${name}.ts";\n`);
  return `${HEADER}${imports.join("")}
export const descriptions = ${object(names.map((name) => `${property(name, `resource_${name}`)},`))};
`;
}
