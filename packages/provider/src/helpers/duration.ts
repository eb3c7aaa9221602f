const milliseconds: Readonly<Record<string, number>> = {
  ns: 1e-6,
  us: 1e-3,
  µs: 1e-3,
  μs: 1e-3,
  ms: 1,
  s: 1000,
  m: 60_000,
  h: 3_600_000,
};

/** A Go duration such as `1h30m` in milliseconds, or undefined if `text` is not one. */
export function parseDuration(text: string): number | undefined {
  if (text === "0") return 0;
  let total = 0;
  const rest = text.replace(
    /(\d+(?:\.\d*)?|\.\d+)(ns|us|µs|μs|ms|s|m|h)/gy,
    (_, amount: string, unit: string) => {
      total += Number(amount) * (milliseconds[unit] ?? 0);
      return "";
    },
  );
  return rest === "" && text !== "" ? total : undefined;
}

/** The longest delay that a timer takes. A longer one would fire at once. */
export const LONGEST_DELAY = 2 ** 31 - 1;
