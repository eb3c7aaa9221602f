/**
 * The version that `planwright release` built this provider as, such as `"1.2.3"`. It is `"dev"`
 * from source and after `planwright build`. It can be read while modules load.
 */
export function providerVersion(): string {
  const { planwrightBuild } = globalThis as { planwrightBuild?: { readonly version?: string } };
  return planwrightBuild?.version ?? "dev";
}
