/** Every exact release that a test runs, as `NAME@VERSION`. */
export const pinnedSpecs: readonly string[];

/**
 * The absolute path of one pinned executable, such as `"terraform@1.5.7"`, fetched on first use.
 * Any number of processes may call it at once.
 */
export function pinnedTool(spec: string): Promise<string>;
