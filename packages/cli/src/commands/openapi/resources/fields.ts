// The top-level attributes of a resource, from its create, its update and its replies.
import type { AttributeDescription } from "@planwright/rest";
import { isNumeric, isScalar, type Schema } from "../document/schema.ts";
import { attributeOf, defaultOf, placeOf, referenceIn, wirePath } from "./attributes.ts";
import type { Members } from "./envelopes.ts";
import { attributeNames, wordsOf } from "./names.ts";

/** What each operation says of the object's fields, by wire name. */
export interface Views {
  /** In the create's body, and which of them it requires. */
  readonly taken: Members;
  readonly required: ReadonlySet<string>;
  /** In the update's body. */
  readonly edited: Members;
  /** In the read's reply. Empty if it has no schema. */
  readonly shown: Members;
  /** In the replies to the create, and to the update. */
  readonly issued: Members;
  readonly reissued: Members;
  /** The read answers with no body. */
  readonly isSilent: boolean;
}

export function fieldsOf(views: Views): {
  names: Map<string, string>;
  attributes: Map<string, AttributeDescription>;
} {
  const { taken, edited, shown, issued } = views;
  const isRemark = (wire: string) =>
    /^(message|msg|status|success|ok|warnings?|errors?)$/.test(wire) ||
    (wire === "code" && issued.get(wire)?.type !== "string");
  // A reply that shares little with the object is a receipt, and its members are not the object's.
  const isObject = [...issued.keys()].some((wire) => shown.has(wire) || taken.has(wire));
  const once = [...issued.keys()].filter(
    (wire) => !isRemark(wire) && (isObject || shown.size === 0),
  );
  const wires = new Set([...taken.keys(), ...edited.keys(), ...shown.keys(), ...once]);
  const names = attributeNames(wires, true);
  const entries = [...wires].map((wire) => {
    const name = names.get(wire) as string;
    const input = taken.get(wire) ?? edited.get(wire);
    return [
      name,
      {
        ...(input ? inputField(wire, input, views) : outputField(wire, views)),
        ...placeOf(name, wire),
      },
    ] as const;
  });
  return { names, attributes: new Map(entries) };
}

function inputField(
  wire: string,
  input: Schema,
  { required, taken, edited, shown, isSilent }: Views,
): AttributeDescription {
  const section = shown.has(wire) ? undefined : sectionWith(wire, { taken, edited, shown });
  const output = (section ? shown.get(section)?.properties() : shown)?.get(wire);
  const attribute = attributeOf(input, output);
  const update = edited.get(wire);
  const member = output && referenceIn(input, output);
  const fits =
    !output ||
    [input, output].some(({ type }) => type === "dynamic") ||
    (isScalar(input) ? isScalar(output) : isAlike(input, output, attribute));
  const isConverted =
    output && isScalar(input) && isScalar(output) && isNumeric(input) !== isNumeric(output);
  // An updatable field that a reply leaves out needs no flag. One that replaces does, or an import would replace.
  const isNeverShown =
    isSilent || input.keywords.writeOnly === true || (!output && !update && shown.size > 0);
  return {
    ...attribute,
    mode: required.has(wire) && input.keywords.default === undefined ? "required" : undefined,
    readAs: (section || member) && wirePath([section ?? [], wire, member ?? []].flat()),
    unreadable: isNeverShown || (!fits && !member) || undefined,
    sendBack: isConverted ? false : undefined,
    default: update && (defaultOf(input) ?? defaultOf(update)),
    // Where only the update takes null, null often means "leave it alone".
    nullable: (update?.nullable && input.nullable) || undefined,
  };
}

const SECTION = /^(attributes|body|details|metadata|properties|settings|spec)$/;

/** The member of a reply that groups this field with others, where a request has it at the top. */
function sectionWith(
  wire: string,
  { taken, edited, shown }: Pick<Views, "taken" | "edited" | "shown">,
): string | undefined {
  return [...shown].find(
    ([name, each]) =>
      SECTION.test(name) && !taken.has(name) && !edited.has(name) && each.properties().has(wire),
  )?.[0];
}

function isAlike(input: Schema, output: Schema, { element }: AttributeDescription): boolean {
  if (input.type !== "list" || output.type !== "list")
    return input.type !== "list" && output.type !== "list" && !isScalar(output);
  return (
    !element ||
    element.readAs !== undefined ||
    output.element().type === "dynamic" ||
    isScalar(input.element()) === isScalar(output.element())
  );
}

function outputField(wire: string, { shown, issued, reissued }: Views): AttributeDescription {
  const attribute = {
    ...attributeOf(undefined, shown.get(wire) ?? issued.get(wire)),
    mode: "computed",
  } as const;
  if (shown.size > 0 && !shown.has(wire))
    return {
      ...attribute,
      unreadable: true,
      sensitive: true,
      stable: !reissued.has(wire) || undefined,
    };
  return {
    ...attribute,
    stable:
      /^(id|uid|uuid|created(_at|_on|_time|_date)?|creation_(time|date))$/.test(wordsOf(wire)) ||
      undefined,
  };
}
