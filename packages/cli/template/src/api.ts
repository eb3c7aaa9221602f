import { randomUUID } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

export interface Note {
  id: string;
  title: string;
  text: string;
}

/** Stands in for your service's client. It keeps each note in a file. */
export function createApi(directory: string) {
  const pathOf = (id: string) => join(directory, `${encodeURIComponent(id)}.json`);

  async function put(id: string, { title, text }: Omit<Note, "id">): Promise<Note> {
    const note = { id, title, text };
    await mkdir(directory, { recursive: true });
    await writeFile(pathOf(id), JSON.stringify(note));
    return note;
  }

  async function find(id: string): Promise<Note | null> {
    try {
      return JSON.parse(await readFile(pathOf(id), "utf8"));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return null;
      throw error;
    }
  }

  return {
    put,
    find,
    create: (fields: Omit<Note, "id">) => put(randomUUID(), fields),
    remove: (id: string) => rm(pathOf(id), { force: true }),
  };
}
