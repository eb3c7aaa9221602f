import ts from "typescript";

/** A module that a file imports, or a global through which it reaches the outside world. */
export interface Use {
  readonly kind: "import" | "global";
  readonly name: string;
  readonly line: number;
}

const ioGlobals = new Set(["Bun", "WebSocket", "console", "fetch", "process"]);

/** Parses the file, since text that only looks like an import is common in templates. */
export function findUses(fileName: string, text: string): Use[] {
  const file = ts.createSourceFile(fileName, text, ts.ScriptTarget.Latest, true);
  const uses: Use[] = [];
  function visit(node: ts.Node): void {
    const line = () => file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    if (ts.isStringLiteralLike(node) && namesModule(node)) {
      uses.push({ kind: "import", name: node.text, line: line() });
    } else if (ts.isIdentifier(node) && ioGlobals.has(node.text) && isGlobalUse(node)) {
      uses.push({ kind: "global", name: node.text, line: line() });
    }
    ts.forEachChild(node, visit);
  }
  visit(file);
  return uses;
}

function namesModule({ parent }: ts.StringLiteralLike): boolean {
  if (ts.isImportDeclaration(parent) || ts.isExportDeclaration(parent)) return true;
  if (ts.isLiteralTypeNode(parent)) return ts.isImportTypeNode(parent.parent);
  return ts.isCallExpression(parent) && /^(import|require)$/.test(parent.expression.getText());
}

function isGlobalUse(node: ts.Identifier): boolean {
  const { parent } = node;
  if (ts.isPropertyAccessExpression(parent) && parent.name === node) {
    return parent.expression.getText() === "globalThis";
  }
  return (
    ts.isShorthandPropertyAssignment(parent) || ts.getNameOfDeclaration(parent as never) !== node
  );
}
