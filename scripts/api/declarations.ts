import ts from "typescript";

/** A documented property or method, by its path inside a declaration. */
export interface MemberDoc {
  readonly name: string;
  readonly doc: string;
}

const printer = ts.createPrinter({ removeComments: true });

/** The statement that declares a symbol at the top of a module, if `node` is such a declaration. */
export function statementOf(node: ts.Declaration): ts.Node | undefined {
  const statement = ts.isVariableDeclaration(node) ? node.parent.parent : node;
  const isTopLevel = statement.parent && ts.isSourceFile(statement.parent);
  return isTopLevel ? statement : undefined;
}

/** A declaration's text without comments. */
export function signatureOf(statement: ts.Node): string {
  return printer.printNode(ts.EmitHint.Unspecified, statement, statement.getSourceFile());
}

/** The text of a node's doc comment, or "". */
export function docOf(node: ts.Node): string {
  const { text } = node.getSourceFile();
  const last = ts.getLeadingCommentRanges(text, node.pos)?.at(-1);
  if (!last || !text.startsWith("/**", last.pos)) return "";
  return text
    .slice(last.pos + 3, last.end - 2)
    .replace(/^[ \t]*\* ?/gm, "")
    .trim();
}

/** The documented members of a declaration, at any depth. */
export function memberDocs(node: ts.Node, prefix = ""): MemberDoc[] {
  const found: MemberDoc[] = [];
  ts.forEachChild(node, (child) => {
    const isMember = ts.isTypeElement(child) || ts.isClassElement(child);
    const name = isMember ? prefix + (child.name?.getText() ?? unnamed(child)) : undefined;
    const doc = name && docOf(child);
    if (doc) found.push({ name, doc });
    found.push(...memberDocs(child, name ? `${name}.` : prefix));
  });
  return found;
}

function unnamed(member: ts.Node): string {
  if (ts.isConstructorDeclaration(member)) return "constructor";
  return ts.isIndexSignatureDeclaration(member) ? "[key]" : "()";
}

/** `node` and everything inside it. */
export function descendants(node: ts.Node): ts.Node[] {
  const all = [node];
  for (const each of all) ts.forEachChild(each, (child) => void all.push(child));
  return all;
}
