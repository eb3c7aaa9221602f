// Reads a document, the files that it refers to and its overlays into one tree.
import { resolve } from "node:path";
import {
  BaseResolver,
  bundle,
  createConfig,
  type Document,
  getLineColLocation,
  isAbsoluteUrl,
  parseYaml,
  ResolveError,
  Source,
} from "@redocly/openapi-core";
import { query } from "jsonpath-rfc9535";
import { messageOf } from "../../../errors.ts";
import { readText } from "../../../files.ts";
import { shown } from "../../../progress.ts";
import { isRecord } from "../../../project/settings.ts";
import { list, type Node, record, Tree } from "./tree.ts";

export interface LoadOptions {
  readonly overlays?: readonly string[];
  /** Whether a `$ref` may name a URL. */
  readonly remoteRefs?: boolean | undefined;
}

export interface LoadedDocument {
  readonly tree: Tree;
  /** The document as one file, before its overlays. */
  readonly text: string;
}

const OTHER_FILE = /\$ref["']?\s*:\s*["']?[^#"'\s{]/;

/** `location` is a path or a URL. The document need not be valid, since many that servers publish are not. */
export async function loadDocument(
  location: string,
  { overlays = [], remoteRefs = false }: LoadOptions = {},
): Promise<LoadedDocument> {
  const absolute = isAbsoluteUrl(location) ? location : resolve(location);
  const resolver = new Resolver((url) => remoteRefs || url === absolute);
  const document = await resolver.open(absolute);
  const root = withVersion(document);
  let text = document.source.body;
  if (OTHER_FILE.test(text)) {
    await bundleInPlace(document, resolver, []);
    if (resolver.getFiles().size > 1) text = `${JSON.stringify(root, null, 2)}\n`;
  }
  for (const overlay of overlays) await applyOverlay(document, resolver, resolve(overlay));
  return { tree: new Tree(root, (ref) => placeOfText(document.source, ref)), text };
}

class Resolver extends BaseResolver {
  readonly #mayFetch: (url: string) => boolean;

  constructor(mayFetch: (url: string) => boolean) {
    super();
    this.#mayFetch = mayFetch;
  }

  async open(location: string): Promise<Document> {
    return (await this.resolveDocument(null, location, true)) as Document;
  }

  override async loadExternalRef(location: string): Promise<Source> {
    if (!isAbsoluteUrl(location)) return new Source(location, await readText(location));
    if (this.#mayFetch(location)) return super.loadExternalRef(location);
    throw new ResolveError(
      new Error(`${location} is a URL. Save it beside the document, or pass --remote-refs`),
    );
  }

  override parseDocument(source: Source, isRoot = false): Document {
    if (!isRoot && /\.(md|txt)$/i.test(source.absoluteRef)) return { source, parsed: source.body };
    try {
      // `json` lets a repeated key win, as it does in JSON.
      return { source, parsed: parseYaml(source.body, { json: true }) };
    } catch (error) {
      const [, reason = messageOf(error), place = ""] =
        /^(.*) \((\d+:\d+)\)/.exec(messageOf(error)) ?? [];
      throw new Error(
        `${nameOf(source)}${place && `:${place}`} is not valid JSON or YAML: ${reason}.`,
      );
    }
  }
}

/** YAML reads an unquoted `swagger: 2.0` as a number, so the version is respelt for the bundler. */
function withVersion({ parsed: root, source }: Document): Node {
  const version = isRecord(root) ? (root.openapi ?? root.swagger) : undefined;
  if (!isRecord(root) || version === undefined) {
    throw new Error(
      `${nameOf(source)} is not an OpenAPI document: it has no top-level "openapi" or "swagger" key.`,
    );
  }
  const [major, minor = "0"] = String(version).split(".");
  if (major === "2") root.swagger = "2.0";
  else if (major === "3") root.openapi = `3.${minor}.0`;
  else {
    throw new Error(
      `${placeOfText(source, "openapi" in root ? "openapi" : "swagger")}: version ${version} is not supported. ` +
        "Convert the document to Swagger 2.0 or OpenAPI 3.",
    );
  }
  if (!isRecord(root.paths)) {
    throw new Error(
      `${placeOfText(source, "paths")}: "paths" must be an object that holds the API's operations.`,
    );
  }
  return root;
}

async function bundleInPlace(doc: Document, resolver: Resolver, overlays: string[]): Promise<void> {
  const config = await createConfig({});
  const { problems } = await bundle({ doc, config, externalRefResolver: resolver, overlays });
  const errors = problems.flatMap(({ severity, message, location: [location] }) => {
    // A dangling reference within the document matters only if a resource uses it.
    const harmless = location?.source === doc.source && message === "Can't resolve $ref";
    if (severity !== "error" || harmless || !location) return [];
    const { line, col } = getLineColLocation(location).start;
    return [`${nameOf(location.source)}:${line}:${col}: ${message}`];
  });
  if (errors.length > 0) throw new Error([...new Set(errors)].slice(0, 10).join("\n"));
}

/** An action that matches nothing is an error, since the correction that it was written for is lost. */
async function applyOverlay(document: Document, resolver: Resolver, path: string): Promise<void> {
  const { parsed, source } = await resolver.open(path);
  const matchesNothing = ({ target }: { target: unknown }) => {
    try {
      return query(document.parsed as never, String(target)).length === 0;
    } catch {
      return false; // The bundler reports a malformed target, with its place.
    }
  };
  const actions = list(record(parsed).actions).map((each, index) => ({
    target: record(each).target,
    pointer: `#/actions/${index}/target`,
  }));
  const suspects = actions.filter(matchesNothing);
  await bundleInPlace(document, resolver, [path]);
  // An earlier action of the same overlay may have added what a later one names.
  const [idle] = suspects.filter(matchesNothing);
  if (!idle) return;
  const { line, col } = getLineColLocation({ source, pointer: idle.pointer }).start;
  throw new Error(
    `${nameOf(source)}:${line}:${col}: the target ${idle.target} matches nothing in the document. ` +
      "Correct it, or remove the action.",
  );
}

function nameOf({ absoluteRef }: Source): string {
  return isAbsoluteUrl(absoluteRef) ? absoluteRef : shown(absoluteRef);
}

/** The file, with the line and column at which `text` first stands whole. */
function placeOfText(source: Source, text: string): string {
  const escaped = text.replace(/[^\w]/g, "\\$&");
  const index = source.body.search(new RegExp(`${escaped}(?![\\w./-])`));
  if (index < 0) return nameOf(source);
  const lines = source.body.slice(0, index).split(/\r\n?|\n/);
  return `${nameOf(source)}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`;
}
