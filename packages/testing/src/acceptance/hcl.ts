import { stringifyJson } from "@planwright/types";

const ESCAPES: Readonly<Record<string, string>> = {
  "\\b": "\\u0008",
  "\\f": "\\u000c",
  "${": "$${",
  "%{": "%%{",
};

/** JSON is HCL, but for two escapes that HCL lacks and the two marks that start a template. */
export function hclLiteral(value: unknown): string {
  return stringifyJson(value).replace(/\\.|[$%]\{/g, (mark) => ESCAPES[mark] ?? mark);
}
