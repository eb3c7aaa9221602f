import ts from "typescript";
import { entryPoints, type Member, withDependencies } from "../lib/workspace.mjs";
import {
  descendants,
  docOf,
  type MemberDoc,
  memberDocs,
  signatureOf,
  statementOf,
} from "./declarations.ts";

/** One name of the API with its declarations. */
export interface Item {
  readonly name: string;
  readonly isType: boolean;
  readonly signature: string;
  readonly doc: string;
  readonly members: MemberDoc[];
  readonly usesAny: boolean;
  /** Whether a code generator wrote it. */
  readonly isGenerated: boolean;
}

/** A name that another entry point declares. */
export interface Reexport {
  readonly name: string;
  readonly from: string;
}

/** What one public entry point exports. */
export interface Module {
  readonly specifier: string;
  readonly items: Item[];
  readonly reexports: Reexport[];
}

/** A package's public API. */
export interface Api {
  readonly member: Member;
  readonly modules: readonly Module[];
  /** Not exported, but named by an export. The reference leaves these out. */
  readonly supporting: readonly Item[];
}

/** Reads the public API of built packages from their declaration files. */
export function readApis(packages: Member[]): Api[] {
  const publicEntries = (member: Member) => entryPoints(member).filter((each) => !each.internal);
  const program = ts.createProgram(
    packages.flatMap(publicEntries).map((entry) => entry.types),
    { module: ts.ModuleKind.NodeNext, noLib: true, types: [] },
  );
  const checker = program.getTypeChecker();
  const exportedBy = new Map<ts.Symbol, string>();
  const itemOf = new Map<ts.Symbol, Item>();

  function resolve(symbol: ts.Symbol): ts.Symbol {
    return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  }

  function readExports(symbol: ts.Symbol, module: Module, prefix = ""): ts.Symbol[] {
    return byName(checker.getExportsOfModule(symbol)).flatMap((exported) => {
      const name = prefix + exported.name;
      const target = resolve(exported);
      const from = exportedBy.get(target);
      if (from && from !== module.specifier) {
        module.reexports.push({ name, from });
        return [];
      }
      exportedBy.set(target, module.specifier);
      if (target.declarations?.some(ts.isSourceFile)) {
        module.items.push({ ...toItem(name, target), doc: namespaceDoc(exported) });
        return readExports(target, module, `${name}.`);
      }
      const item = toItem(name, target);
      module.items.push(item);
      itemOf.set(target, item);
      return target;
    });
  }

  /** The comments on what an interface inherits from one that has no entry of its own. */
  function inheritedMembers(symbol: ts.Symbol): MemberDoc[] {
    return statementsOf(symbol)
      .filter(ts.isInterfaceDeclaration)
      .flatMap(({ heritageClauses = [] }) => heritageClauses.flatMap(({ types }) => types))
      .flatMap(({ expression }) => checker.getSymbolAtLocation(expression) ?? [])
      .map(resolve)
      .filter((base) => !exportedBy.has(base) && statementsOf(base).some(isOurs))
      .flatMap((base) => [...toItem(base.name, base).members, ...inheritedMembers(base)]);
  }

  function readSupporting(exported: readonly ts.Symbol[]): Item[] {
    const reached = new Set(exported);
    for (const symbol of reached) {
      for (const node of statementsOf(symbol).flatMap(descendants).filter(ts.isIdentifier)) {
        const named = checker.getSymbolAtLocation(node);
        const target = named && resolve(named);
        if (target && !exportedBy.has(target) && statementsOf(target).some(isOurs)) {
          reached.add(target);
        }
      }
    }
    const hidden = [...reached].filter((symbol) => !exportedBy.has(symbol));
    return byName(hidden).map((symbol) => toItem(symbol.name, symbol));
  }

  // Lower layers first, so that a name is documented where it is first exported.
  return withDependencies(packages, packages).map((member) => {
    const exported: ts.Symbol[] = [];
    const modules = publicEntries(member).map(({ specifier, types }) => {
      const file = program.getSourceFile(types);
      if (!file) throw new Error(`${types} is missing. Build ${specifier} first.`);
      const module: Module = { specifier, items: [], reexports: [] };
      const symbol = checker.getSymbolAtLocation(file);
      if (symbol) exported.push(...readExports(symbol, module));
      return module;
    });
    for (const symbol of exported) itemOf.get(symbol)?.members.push(...inheritedMembers(symbol));
    return { member, modules, supporting: readSupporting(exported) };
  });
}

function toItem(name: string, symbol: ts.Symbol): Item {
  const statements = statementsOf(symbol);
  return {
    name,
    isType: (symbol.flags & ts.SymbolFlags.Value) === 0,
    signature: statements.map(signatureOf).join("\n"),
    doc: [...new Set(statements.map(docOf).filter(Boolean))].join("\n\n"),
    members: statements.flatMap((statement) => memberDocs(statement)),
    isGenerated: statements.some((node) => node.getSourceFile().fileName.includes("/dist/gen/")),
    usesAny: statements.flatMap(descendants).some(({ kind }) => kind === ts.SyntaxKind.AnyKeyword),
  };
}

/** The comment on `export * as name`. */
function namespaceDoc(exported: ts.Symbol): string {
  const statement = ts.findAncestor(exported.declarations?.[0], ts.isStatement);
  return statement ? docOf(statement) : "";
}

function statementsOf(symbol: ts.Symbol): ts.Node[] {
  return symbol.declarations?.flatMap((declaration) => statementOf(declaration) ?? []) ?? [];
}

function isOurs(node: ts.Node): boolean {
  return !node.getSourceFile().fileName.includes("/node_modules/");
}

function byName(symbols: readonly ts.Symbol[]): ts.Symbol[] {
  return symbols.toSorted((a, b) => a.name.localeCompare(b.name, "en"));
}
