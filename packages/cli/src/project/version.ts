import { UsageError } from "../errors.ts";

const SEMVER = /^v?((0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(-[0-9A-Za-z-]+(\.[0-9A-Za-z-]+)*)?)$/;

export interface Version {
  /** Without the `v` of a tag. */
  readonly text: string;
  readonly major: number;
  readonly minor: number;
  readonly prerelease: boolean;
}

export function parseVersion(text: string | undefined): Version {
  const match = SEMVER.exec(text ?? "");
  if (!match?.[1]) {
    throw new UsageError(
      `${text === undefined ? "There is no version" : `"${text}" is not a semantic version`}. ` +
        `Set "version" in package.json, or pass --version, to one such as 1.2.3.`,
    );
  }
  const [major, minor] = [Number(match[2]), Number(match[3])];
  return { text: match[1], major, minor, prerelease: match[5] !== undefined };
}

/** Whether the step announces breaking changes: a new major, or before 1.0 a new minor. */
export function announcesBreak(before: Version, after: Version): boolean {
  if (after.major !== before.major) return after.major > before.major;
  return after.major === 0 && after.minor > before.minor;
}
