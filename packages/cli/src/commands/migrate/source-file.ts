import { importLine, joined, type Lines, SHARED_MARK } from "./code.ts";

const NATIVE_NAMES = ["defineProvider", "requiresReplace", "s", "useStateForUnknown"];

const SHIM_TYPES = [
  "TypeBool",
  "TypeFloat",
  "TypeInt",
  "TypeList",
  "TypeMap",
  "TypeSet",
  "TypeString",
];

const SHIM_NAMES = [
  ...["customdiff", "envDefaultFunc", "hashInt", "hashString", "importStatePassthrough"],
  ...[
    "importStatePassthroughContext",
    "importStatePassthroughWithIdentity",
    "legacyDataSource",
    "legacyProvider",
    "legacyResource",
  ],
  ...["legacySchema", "multiEnvDefaultFunc", "type Schema", "structure", "validation"],
];

/** A module with the imports that `body` needs. */
export function sourceFile(header: Lines, imports: Lines, body: string): string {
  const shared = new Set(body.match(new RegExp(`(?<=${SHARED_MARK})\\w+`, "g")));
  const code = body.replaceAll(SHARED_MARK, "");
  const all = [
    importLine([...SHIM_NAMES, ...SHIM_TYPES], "@planwright/legacy", code),
    importLine(NATIVE_NAMES, "@planwright/provider", code),
    importLine(["parseType"], "@planwright/types", code),
    ...imports,
    ...[...shared].sort().map((name) => `import { ${name} } from "../schemas/${name}.ts";`),
  ];
  return `${joined([...header, ...all, "", code])}\n`;
}
