import type { Json } from "@planwright/provider";
import {
  at,
  compare,
  type Field,
  fromWire,
  isObject,
  type JsonObject,
  type Model,
} from "@planwright/rest/internal";

export type Place = readonly [path: readonly string[], value: Json];

/** A value and all that it holds, the shallowest first. An array is entered only if it has one element. */
export function placesIn(json: Json | undefined, depth: number): Place[] {
  let level: Place[] = json === undefined ? [] : [[[], json]];
  const places = [...level];
  for (let step = 0; step < depth; step++) {
    level = level.flatMap(([path, value]) =>
      isObject(value) || (Array.isArray(value) && value.length === 1)
        ? Object.entries(value).map(([key, each]): Place => [[...path, key], each])
        : [],
    );
    places.push(...level);
  }
  return places;
}

/** Whether the API shows a value as it was sent, but for its spelling. */
export function echoes(
  field: Field | undefined,
  sent: Json | undefined,
  shown: Json | undefined,
): boolean {
  if (sent === undefined || shown === undefined || shown === null) return false;
  const plain = field && { ...field, unreadable: false, respelled: false, sensitive: false };
  return ["same", "respelled"].includes(compare(plain, sent, shown));
}

/** The place in a reply that shows most of what was sent, then most attributes. `current` wins a tie. */
export function envelopeOf(
  model: Model,
  config: JsonObject,
  json: Json | undefined,
  current: readonly string[],
): readonly string[] {
  const score = ([path, value]: Place): number => {
    const shown = fromWire(
      model.fields.filter(({ readAs }) => readAs.length > 0),
      value,
    );
    const echoed = model.fields.filter((field) =>
      echoes(field, config[field.name], shown[field.name] ?? fromWire([field], value)[field.name]),
    );
    return (
      echoed.length * 1000 +
      Object.keys(shown).length * 2 +
      Number(String(path) === String(current))
    );
  };
  const isName = (step: string) =>
    Object.values(config).some((each) => echoes(undefined, each, step));
  // A reply may hold the object under its own name, which is another for each object.
  const general = (path: readonly string[]) =>
    path.map((step, index) =>
      isName(step) && Object.keys(at(json, path.slice(0, index)) ?? {}).length === 1 ? "*" : step,
    );
  const isParticular = ([path]: Place) => Number(general(path).some(isName));
  const [best] = placesIn(json, 3)
    .filter(([, value]) => isObject(value))
    .sort((a, b) => score(b) - score(a) || isParticular(a) - isParticular(b));
  return best && score(best) > 1 ? general(best[0]) : current;
}
