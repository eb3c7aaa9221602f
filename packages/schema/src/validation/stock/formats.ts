import { parseJson } from "@planwright/types";
import type { Check } from "../validator.ts";

/** Limits an address to one version of IP. */
export interface IpOptions {
  readonly version?: 4 | 6;
}

type TextValidator = Check<string>;

function format(accepts: (text: string) => boolean, message: string): TextValidator {
  return (text) => (accepts(text) ? undefined : message);
}

function parses(parse: (text: string) => unknown, text: string): boolean {
  try {
    parse(text);
    return true;
  } catch {
    return false;
  }
}

export function matches(pattern: RegExp, message = `must match ${pattern}`): TextValidator {
  // Unlike test(), search() keeps no position between calls of a global pattern.
  return format((text) => text.search(pattern) >= 0, message);
}

export function json(): TextValidator {
  return format((text) => parses(parseJson, text), "must be JSON text, as from jsonencode()");
}

export function uuid(): TextValidator {
  return matches(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i, "must be a UUID");
}

export function url({
  schemes = ["http", "https"],
}: {
  schemes?: readonly string[];
} = {}): TextValidator {
  const allowed = schemes.map((scheme) => `${scheme.toLowerCase()}://`);
  // The URL parser forgives white space and missing slashes, which an API may not.
  const accepts = (text: string): boolean =>
    allowed.some((start) => text.toLowerCase().startsWith(start)) &&
    !/\s/.test(text) &&
    URL.canParse(text);
  return format(accepts, `must be a URL that starts with ${allowed.join(" or ")}`);
}

const octet = "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
const ipv4 = new RegExp(`^${octet}(\\.${octet}){3}$`);

function ipVersion(text: string): 4 | 6 | undefined {
  if (ipv4.test(text)) return 4;
  return /^[\da-f:.]+$/i.test(text) && URL.canParse(`http://[${text}]`) ? 6 : undefined;
}

function isIp(text: string, { version }: IpOptions): boolean {
  const found = ipVersion(text);
  return found !== undefined && found === (version ?? found);
}

export function ip(options: IpOptions = {}): TextValidator {
  const name = options.version ? `IPv${options.version}` : "IP";
  return format((text) => isIp(text, options), `must be an ${name} address`);
}

export function cidr(options: IpOptions = {}): TextValidator {
  const accepts = (text: string): boolean => {
    const [, address = "", bits] = /^(.*)\/(0|[1-9]\d*)$/.exec(text) ?? [];
    return isIp(address, options) && Number(bits) <= (ipVersion(address) === 4 ? 32 : 128);
  };
  const example = options.version === 6 ? "2001:db8::/32" : "10.0.0.0/16";
  return format(accepts, `must be an address range such as ${example}`);
}

const hourAndMinute = "([01]\\d|2[0-3]):[0-5]\\d";
const rfc3339 = new RegExp(
  `^(\\d{4}-\\d\\d-\\d\\d)T${hourAndMinute}:[0-5]\\d(\\.\\d+)?(Z|[+-]${hourAndMinute})$`,
);

export function timestamp(): TextValidator {
  const accepts = (text: string): boolean => {
    const day = rfc3339.exec(text)?.[1];
    // Date turns 30 February into March, so the day must come back as it went in.
    return day !== undefined && new Date(day).toJSON()?.startsWith(day) === true;
  };
  return format(accepts, "must be an RFC 3339 timestamp such as 2030-01-31T12:00:00Z");
}
