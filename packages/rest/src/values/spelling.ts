import type { Json } from "@planwright/provider";
import { canonical, isNumber, tryParse } from "../json.ts";

const MASK =
  /\*{3}|•{3}|…|^\*+$|^\W*(redacted|hidden|masked|encrypted|filtered|secret)\W*$|^x{5,}$/i;

/** Whether text stands in for a value that the API does not show. */
export function isMask(shown: Json | undefined): boolean {
  return typeof shown === "string" && shown.length < 200 && MASK.test(shown);
}

/** Text without letter case, or the punctuation and space at its ends. A number keeps its sign and point. */
export function loose(value: Json | undefined): string {
  const text = typeof value === "string" ? value.normalize().toLowerCase() : canonical(value);
  const isWord = (character: string): boolean => /[^\s\p{P}]/u.test(character);
  if (/^[-.]+\d[\d.]*$/.test(text)) return text;
  const characters = [...text];
  const start = characters.findIndex(isWord);
  return start < 0
    ? text.trim()
    : characters.slice(start, characters.findLastIndex(isWord) + 1).join("");
}

/** Whether two scalars differ only in letter case or edge punctuation, or are the same instant, duration or JSON. */
export function isRespelling(sent: Json, shown: Json): boolean {
  if (loose(sent) === loose(shown)) return true;
  const [a, b] = [sent, shown].map((each) =>
    typeof each === "string" ? (tryParse(each) ?? each) : each,
  );
  if (canonical(a) === canonical(b)) return true;
  if (typeof sent !== "string" && typeof shown !== "string") return false;
  const [times, others] = [readings(a), readings(b)];
  // Two bare numbers have many readings in common.
  return !(isNumber(a) && isNumber(b)) && times.some((time) => others.includes(time));
}

const SECONDS: Readonly<Record<string, number>> = {
  ns: 1e-9,
  us: 1e-6,
  µs: 1e-6,
  ms: 1e-3,
  s: 1,
  m: 60,
  h: 3600,
  d: 86_400,
  w: 604_800,
};

/** The seconds that a value may stand for, as a duration or since 1970. A bare number may be in any usual unit. */
function readings(value: Json | undefined): number[] {
  if (isNumber(value)) return [1, 1e3, 1e9].map((perSecond) => Number(String(value)) / perSecond);
  if (typeof value !== "string" || value.length > 40) return [];
  const [, day, time = "00:00", zone = "Z"] =
    /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d)?)(?:\.\d+)? ?(Z|[+-]\d\d:?\d\d)?)?$/i.exec(
      value,
    ) ?? [];
  if (day)
    return [Date.parse(`${day}T${time}${zone}`) / 1000].filter((each) => !Number.isNaN(each));
  const text = value
    .toLowerCase()
    .replace(/^(\d+):(\d\d):(\d\d)$/, "$1h$2m$3s")
    .replace(/^p([\d.dw]*)(t|$)/, "$1");
  const parts = [...text.matchAll(/(\d+(?:\.\d+)?)([nuµm]s|[smhdw])/gy)];
  if (parts.length === 0 || parts.map(([part]) => part).join("") !== text) return [];
  return [
    parts.reduce(
      (sum, [, count, unit]) => sum + Number(count) * (SECONDS[unit as string] as number),
      0,
    ),
  ];
}
