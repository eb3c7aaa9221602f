import { readJsonIfPresent } from "../../files.ts";
import { shown } from "../../progress.ts";
import { isRecord } from "../../project/settings.ts";
import type { Report } from "./report.ts";

export const ACCEPTED_FILE = "accepted-differences.json";

const FIELDS = ["subject", "difference", "reason"] as const;

/** A difference that the author means. `difference` is its text, or the start of that. */
export type Accepted = Readonly<Record<(typeof FIELDS)[number], string>>;

/** The default file need not exist. */
export async function readAccepted(given: string | undefined): Promise<readonly Accepted[]> {
  const path = given ?? ACCEPTED_FILE;
  const list = await readJsonIfPresent(path);
  if (list === undefined && given === undefined) return [];
  if (list === undefined) throw new Error(`${shown(path)} does not exist.`);
  const form = 'Write [{ "subject": …, "difference": …, "reason": … }].';
  if (!Array.isArray(list)) throw new Error(`${shown(path)} must hold an array. ${form}`);
  for (const [index, entry] of list.entries()) {
    const lacking = FIELDS.find((field) => {
      const text = isRecord(entry) && entry[field];
      return typeof text !== "string" || text.trim() === "";
    });
    if (lacking) throw new Error(`Entry ${index + 1} of ${shown(path)} has no ${lacking}. ${form}`);
  }
  return list;
}

/** Turns each accepted difference into a note. */
export function applyAccepted(report: Report, accepted: readonly Accepted[]): void {
  for (const { subject, difference, reason } of accepted) {
    const found = report.withdraw(subject, difference);
    for (const text of found) report.note(`Accepted for ${subject}: ${text}\nReason: ${reason}`);
    if (found.length === 0) report.note(`Accepted for ${subject}, but not found: ${difference}`);
  }
}
