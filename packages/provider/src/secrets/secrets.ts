import {
  fieldsOf,
  forEachChild,
  Holds,
  isMapping,
  isSequence,
  type SchemaNode,
} from "@planwright/schema/internal";
import { isDecimal, numberText, type Value } from "@planwright/types";
import { comparableName } from "./named-values.ts";
import { processSecrets } from "./process-secrets.ts";
import { redact } from "./redact.ts";
import { SecretTexts } from "./secret-texts.ts";

/** The sensitive and write-only values that a call has seen. */
export class Secrets {
  readonly writeOnly = new SecretTexts();
  readonly #own = new SecretTexts();
  readonly #all: readonly SecretTexts[];
  /** The names of computed secrets. An error can quote one before any result has held it. */
  readonly #issued: Set<string>;
  /** Each checkpoint repeats most of the one before, and what they share is walked once. */
  readonly #walked = new WeakMap<object, SchemaNode>();

  constructor(inherited?: Secrets) {
    this.#all = [this.#own, ...(inherited ? inherited.#all : [processSecrets.marked])];
    this.#issued = new Set(inherited ? inherited.#issued : []);
  }

  /** Learns the names of the secrets in `root`, and their values in `value`. */
  add(root: SchemaNode, value: Value): void {
    if (!(root.holds & Holds.secret)) return;
    for (const name of issuedNames(root)) this.#issued.add(name);
    this.#walk(root, value);
  }

  redact(text: string): string {
    return redact(text, this.#all, this.#issued);
  }

  #walk(node: SchemaNode, value: Value): void {
    if (!(node.holds & Holds.secret) || value === null) return;
    if (typeof value === "object") {
      if (this.#walked.get(value) === node) return;
      this.#walked.set(value, node);
    }
    if (node.sensitive || node.writeOnly) {
      forEachText(value, (text) => {
        this.#own.addWithMembers(text);
        processSecrets.seen.addWithMembers(text);
        if (node.writeOnly) this.writeOnly.add(text);
      });
      // A sensitive object can still hold a write-only attribute.
      if (node.writeOnly || !(node.holds & Holds.writeOnly)) return;
    }
    forEachChild(node, value, (child, each) => this.#walk(child, each));
  }
}

const issuedByRoot = new WeakMap<SchemaNode, readonly string[]>();

/** The names of a schema's computed secrets. On first sight, the log learns all its secret names. */
function issuedNames(root: SchemaNode): readonly string[] {
  const cached = issuedByRoot.get(root);
  if (cached) return cached;
  const issued: string[] = [];
  const visit = (node: SchemaNode, name: string | undefined, computed: boolean): void => {
    if (!(node.holds & Holds.secret)) return;
    if (name !== undefined && (node.sensitive || node.writeOnly)) {
      processSecrets.names.add(comparableName(name));
      if (computed) issued.push(comparableName(name));
    }
    if ("element" in node.structure) visit(node.structure.element, name, computed);
    for (const field of fieldsOf(node)) visit(field.node, field.name, field.node.computed);
  };
  visit(root, undefined, false);
  issuedByRoot.set(root, issued);
  return issued;
}

function forEachText(value: Value, visit: (text: string) => void): void {
  if (typeof value === "string") visit(value);
  else if (typeof value === "number" || isDecimal(value)) visit(numberText(value));
  else if (isSequence(value)) for (const each of value.elements) forEachText(each, visit);
  else if (isMapping(value))
    for (const each of Object.values(value.entries)) forEachText(each, visit);
  else if (typeof value === "object" && value?.kind === "dynamic") forEachText(value.value, visit);
}
