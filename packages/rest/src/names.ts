const SECRET =
  /(^|_)(password|passwd|passphrase|secret|token|credentials?|authorization|authorization_header|(api|private|secret|access|signing|encryption)_?key)s?$/;

/** `clientID` and `client-id` both give `client_id`. */
export function snakeCase(name: string): string {
  return name
    .replace(/([A-Z]{2,})s(?![a-z])/g, "$1S")
    .replace(/([a-z0-9])([A-Z])|([A-Z])([A-Z][a-z])/g, "$1$3_$2$4")
    .replace(/[^A-Za-z0-9]+/g, "_")
    .replace(/^_|_$/g, "")
    .toLowerCase();
}

/** Whether a name, in any letter case, is one that APIs give to secrets. */
export function looksSecret(name: string): boolean {
  return SECRET.test(snakeCase(name));
}
