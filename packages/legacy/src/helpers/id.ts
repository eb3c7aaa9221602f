let counter = 0;

/** A prefix, then 26 characters that sort by time and never repeat in one process. */
export function prefixedUniqueId(prefix: string): string {
  const time = new Date().toISOString().replace(/\D/g, "");
  counter++;
  return `${prefix}${time}0${counter.toString(16).padStart(8, "0")}`;
}

/** `prefixedUniqueId("terraform-")`. */
export function uniqueId(): string {
  return prefixedUniqueId("terraform-");
}
