/** What `planwright build` embeds: for each line of its bundle, a file's index and a line there. */
interface LineTable {
  readonly files: readonly string[];
  readonly lines: readonly (0 | readonly [file: number, line: number])[];
}

const PLACE_IN_BUNDLE = /(?<=[\s(])(?:[^\s(]*\/)?provider\.js:(\d+):\d+/g;

/** Makes stacks in an executable name the author's files. The table is read for the first stack. */
export function mapStacksToSource(): void {
  const { planwrightBuild } = globalThis as { planwrightBuild?: { lineTable?: () => Buffer } };
  const embedded = planwrightBuild?.lineTable;
  if (!embedded) return;
  const format = Error.prepareStackTrace;
  let table: LineTable | undefined;
  Error.prepareStackTrace = (error, frames) =>
    String(format(error, frames)).replace(PLACE_IN_BUNDLE, (place, line: string) => {
      table ??= JSON.parse(embedded().toString()) as LineTable;
      const source = table.lines[Number(line) - 1];
      return source ? `${table.files[source[0]]}:${source[1]}` : place;
    });
}
