import { isValueError, type Value } from "@planwright/types";
import { fromPlain } from "../convert/from-plain.ts";
import type { Equivalence } from "../equivalence/rules.ts";
import { SchemaError } from "../model/errors.ts";
import { defineNode, type SchemaNode, type Traits } from "../model/node.ts";
import type { Validator } from "../validation/validator.ts";
import { requireKnownOptions } from "./known-options.ts";
import type { Modifier } from "./modifier.ts";
import type { KeptForm, View } from "./views.ts";

/** An attribute or block, required unless marked otherwise. Each method returns a new one. */
export class Attribute<Form, Flags extends string = never, Client = unknown> {
  /** The schema as data. Its layout is the SDK's own, and may change. */
  readonly node: SchemaNode;
  /** Never set. It carries the inferred types. */
  declare readonly inferred?: { readonly form: Form; readonly flags: Flags };

  constructor(node: SchemaNode) {
    this.node = node;
  }

  /** The user may leave it out. */
  optional(): Attribute<Form, Flags | "optional", Client> {
    return changed(this.node, { optional: true });
  }

  /** The provider sets it. With `optional()`, the provider sets it when the user does not. */
  computed(): Attribute<Form, Flags | "computed", Client> {
    return changed(this.node, { computed: true });
  }

  /** A computed attribute, or an element of a collection, may be null. */
  nullable(): Attribute<Form, Flags | "nullable", Client> {
    return changed(this.node, { nullable: true });
  }

  /** The value when the user leaves it out. An object's default gets its children's defaults. */
  default(value: View<Form, "default">): Attribute<Form, Flags | "default", Client> {
    return changed(this.node, {
      optional: true,
      computed: true,
      default: defaultValue(this.node, value),
    });
  }

  /** When the user leaves it out, it is this argument of the provider, such as `"project"`. */
  defaultFromProvider(argument: string): Attribute<Form, Flags | "default", Client> {
    return changed(this.node, { optional: true, computed: true, providerDefault: argument });
  }

  /**
   * A computed map: a map among the provider's arguments, with the entries of the attribute `sibling`
   * over it. Send it to the API, and return the API's map as `sibling`.
   */
  mergedFrom(
    sibling: string,
    options: { readonly provider: string },
  ): Attribute<Form, Flags | "computed" | "merged", Client> {
    requireKnownOptions("mergedFrom()", options, { provider: true });
    return changed(this.node, { computed: true, merge: { sibling, provider: options.provider } });
  }

  /** Its old name still works, with a warning. Handlers see only the new one. */
  formerly<Name extends string>(name: Name): Attribute<Form, Flags | `formerly ${Name}`, Client> {
    return changed(this.node, { formerly: name });
  }

  /** Terraform hides it in its output, and the SDK removes it from messages and logs. */
  sensitive(): Attribute<Form, Flags, Client> {
    return changed(this.node, { sensitive: true });
  }

  /** Only `config` has it: it reaches no plan and no state. Needs Terraform or OpenTofu 1.11. */
  writeOnly(): Attribute<Form, Flags | "writeOnly", Client> {
    return changed(this.node, { writeOnly: true });
  }

  /** The API never returns it, so it keeps its planned or prior value. */
  unreadable(): Attribute<Form, Flags | "unreadable", Client>;
  /** The same for members of a dynamic value or of a string of JSON, such as `"users[*].token"`. */
  unreadable(...members: [string, ...string[]]): Attribute<Form, Flags, Client>;
  unreadable(...members: string[]): Attribute<Form, Flags | "unreadable", Client> {
    return changed(
      this.node,
      members.length === 0
        ? { unreadable: true }
        : { unreadableMembers: [...this.node.unreadableMembers, ...members] },
    );
  }

  /** For a provider argument: the first of these variables that is set stands in for it. */
  fromEnv(...variables: [string, ...string[]]): Attribute<Form, Flags, Client> {
    return changed(this.node, { environment: variables });
  }

  /** Markdown for the documentation and for editors. */
  describe(description: string): Attribute<Form, Flags, Client> {
    return changed(this.node, { description });
  }

  /** Warns users who set it. Say what to do instead. */
  deprecated(message: string): Attribute<Form, Flags, Client> {
    return changed(this.node, { deprecation: message });
  }

  /** Checks the configured value, once it is known. */
  validate(...validators: Validator<View<Form, "config">>[]): Attribute<Form, Flags, Client> {
    return changed(this.node, { validators: [...this.node.validators, ...validators] });
  }

  /** Changes how it is planned. Modifiers run in order, after those of its children. */
  plan<Kept extends "kept" = never>(
    ...modifiers: (Modifier<View<Form, "state">, Client> & { readonly flag?: Kept })[]
  ): Attribute<[NoInfer<Kept>] extends [never] ? Form : Form & KeptForm, Flags, Client> {
    return changed(this.node, { modifiers: [...this.node.modifiers, ...modifiers] });
  }

  /** Declares which spellings mean the same. */
  equivalent(...rules: Equivalence<View<Form, "state">>[]): Attribute<Form, Flags, Client> {
    return changed(this.node, { equivalences: [...this.node.equivalences, ...rules] });
  }
}

function changed<Form, Flags extends string, Client>(
  node: SchemaNode,
  traits: Partial<Traits>,
): Attribute<Form, Flags, Client> {
  return new Attribute(defineNode(node.structure, { ...node, ...traits }));
}

function defaultValue(node: SchemaNode, plain: unknown): Value {
  try {
    return fromPlain(node, plain);
  } catch (error) {
    if (!isValueError(error)) throw error;
    throw new SchemaError(`A default does not fit its attribute: ${error.message}`);
  }
}
