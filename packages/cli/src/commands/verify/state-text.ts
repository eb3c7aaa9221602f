import { isValueError, type Json, parseJson } from "@planwright/types";
import { decodeText } from "../../files.ts";
import { isRecord } from "../../project/settings.ts";

const PULL = "Save the state with `terraform state pull > state.json`, and pass that as --state.";

/** The JSON in a state file of version 3 or 4. An error's message continues "The file …". */
export function parseStateText(bytes: Uint8Array): { text: string; json: Record<string, Json> } {
  refuseArchive(bytes);
  const text = decodeText(bytes);
  if (text.trim() === "") throw new Error(`is empty. ${PULL}`);
  const json = parse(text);
  if (!isRecord(json)) throw new Error("holds JSON, but not a state, which is an object.");
  if ("encrypted_data" in json) {
    throw new Error("is encrypted. Pass what `tofu state pull` prints as --state.");
  }
  if ("format_version" in json) throw new Error(`is the output of \`show -json\`. ${PULL}`);
  if ("backend" in json && !hasResources(json.modules)) {
    throw new Error(`only says where a backend keeps the state. ${PULL}`);
  }
  if (typeof json.version !== "number")
    throw new Error('has no "version" number, as a state does.');
  if (json.version !== 3 && json.version !== 4) {
    const remedy =
      json.version < 3 ? "Refresh it with Terraform 0.11 first." : "Use a newer planwright.";
    throw new Error(`has state version ${json.version}, and only 3 and 4 are known. ${remedy}`);
  }
  return { text, json: json as Record<string, Json> };
}

function refuseArchive(bytes: Uint8Array): void {
  const start = Buffer.from(bytes.subarray(0, 4)).toString("hex");
  if (start === "504b0304") throw new Error(`is a zip archive, such as a saved plan. ${PULL}`);
  if (start.startsWith("1f8b")) throw new Error("is compressed. Unpack it with gunzip.");
}

function parse(text: string): Json {
  try {
    return parseJson(text);
  } catch (error) {
    if (!isValueError(error)) throw error;
    const cause = /^<{7} /m.test(text) ? "has an unresolved merge conflict" : "is not valid JSON";
    const lineAt = (position: string) => text.slice(0, Number(position)).split("\n").length;
    const reason = error.reason
      .replace("invalid JSON: ", "")
      .replace(/at position (\d+)/, (_, position) => `on line ${lineAt(position)}`);
    throw new Error(`${cause}: ${reason}.`);
  }
}

/** Terraform 0.11 kept the backend's settings in a state with one empty module. */
function hasResources(modules: unknown): boolean {
  return (
    Array.isArray(modules) && modules.some((each) => Object.keys(each?.resources ?? {}).length > 0)
  );
}
