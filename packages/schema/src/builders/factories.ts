/**
 * Labels functions that make a modifier or a validator. Without its parentheses, one would pass for
 * an author's own function, and then fail in a user's plan or check nothing.
 */
export function labelFactories(factories: object, prefix = ""): void {
  for (const [name, factory] of Object.entries(factories)) factory.factoryName = prefix + name;
}

/** The mistake, if `given` is such a function and not what it makes. */
export function uncalledFactory(given: unknown): string | undefined {
  const { factoryName }: { factoryName?: string } = Object(given);
  return factoryName && `${factoryName} must be called. Write ${factoryName}().`;
}
