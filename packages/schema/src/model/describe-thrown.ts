type Fields = Readonly<Record<string, unknown>>;

const LONGEST_REPLY = 500;
/** Where APIs and their clients put the words for a person. */
const MESSAGE_KEYS = [
  "message",
  "error_description",
  "detail",
  "title",
  "error",
  "errors",
  "body",
  "data",
];

/** A message and its causes: `fetch failed` alone never says why. */
export function describeThrown(thrown: unknown, depth = 0): string {
  if (typeof thrown !== "object" || thrown === null) return String(thrown);
  const { message, cause, errors, code, response } = thrown as Fields;
  const status = statusOf(thrown) ?? statusOf(response);
  const own =
    typeof message === "string" ? message || (typeof code === "string" ? code : "") : undefined;
  const reply =
    status === undefined && own !== undefined
      ? undefined
      : (messageIn({ ...thrown, message: undefined }) ?? messageIn(response));
  const parts = [
    own?.includes(String(status)) ? undefined : status && `HTTP ${status}`,
    own,
    reply && own?.includes(reply) ? undefined : reply,
  ];
  // An unknown object may hold anything, secrets included, so only its keys are shown.
  const text =
    parts.filter(Boolean).join(": ") ||
    (own === undefined
      ? `a value that is not an Error was thrown, with the keys {${Object.keys(thrown).join(", ")}}`
      : "an error with no message");
  const next = cause ?? (Array.isArray(errors) && reply === undefined ? errors[0] : undefined);
  return next === undefined || depth >= 8 ? text : `${text}: ${describeThrown(next, depth + 1)}`;
}

function statusOf(holder: unknown): number | undefined {
  const { status, statusCode }: Fields = Object(holder);
  return [status, statusCode].find(
    (each): each is number => typeof each === "number" && each >= 100 && each < 600,
  );
}

function messageIn(data: unknown, depth = 0): string | undefined {
  // A longer text is left out, and not cut, since half a secret would not be recognised.
  if (typeof data === "string") return (data.length <= LONGEST_REPLY && data.trim()) || undefined;
  if (typeof data !== "object" || data === null || depth > 4) return undefined;
  const places = Array.isArray(data)
    ? data.slice(0, 1)
    : MESSAGE_KEYS.map((key) => (data as Fields)[key]);
  return places.map((each) => messageIn(each, depth + 1)).find(Boolean);
}
