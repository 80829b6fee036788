// The programs under test and their inputs. .ci/checks/web sets the two variables.
import { execFileSync, spawnSync, type SpawnSyncOptions } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";

export const root = process.env["TILECOST_ROOT"] ?? "";
export const native = process.env["TILECOST_NATIVE"] ?? "";
const reference = process.env["TILECOST_REFERENCE_DATA"] ?? join(root, "tests/data");

/** Outside the checkout. Everything is opened from here, by its bare name, as the app opens it. */
export const scratch = fs.mkdtempSync(join(tmpdir(), "tilecost web 影 "));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

export function inScratch(...names: string[]): string {
  return join(scratch, ...names);
}

export function copied(fromRoot: string, name = basename(fromRoot)): string {
  fs.cpSync(join(root, fromRoot), inScratch(name), { recursive: true });
  return name;
}

export function written(name: string, content: string | Buffer): string {
  fs.mkdirSync(join(inScratch(name), ".."), { recursive: true });
  fs.writeFileSync(inScratch(name), content);
  return name;
}

export function edit(name: string, from: string | RegExp, to: string): void {
  const before = fs.readFileSync(inScratch(name), "utf8");
  const after = before.replace(from, to);
  if (after === before) throw new Error(`${name} does not hold ${from}.`);
  written(name, after);
}

function namesIn(folder: string, ending: string): string[] {
  return fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => name.endsWith(ending)) : [];
}

export function corpusFiles(): string[] {
  const copy = (folder: string, ending: string): string[] =>
    namesIn(join(root, folder), ending).map((name) => copied(join(folder, name)));
  return [...copy("corpus/frames", ".json"), ...copy("corpus/captures", ".gz")];
}

/** The example, and the real ones where the reference data has them. Some of those are refused. */
export function projects(): string[] {
  const folder = join(reference, "projects/projects");
  const real = namesIn(folder, ".tar.xz").map((archive) => {
    execFileSync("tar", ["-xf", join(folder, archive), "-C", scratch]);
    return archive.replace(".tar.xz", "");
  });
  return [copied("corpus/project", "example"), ...real];
}

export interface Outcome {
  status: number | null;
  out: string;
  err: string;
}

export function run(program: string, words: string[], options: SpawnSyncOptions = {}): Outcome {
  const { status, stdout, stderr } = spawnSync(program, words, {
    cwd: scratch,
    maxBuffer: 1 << 28,
    ...options,
  });
  return { status, out: String(stdout), err: String(stderr) };
}

/** With the bytes of the files that it should write, which are then removed. Null for one that is not there. */
export function runAndTake(
  program: string,
  words: string[],
  files: string[],
): [Outcome, ...(Buffer | null)[]] {
  const outcome = run(program, words);
  const take = (name: string): Buffer | null => {
    if (!fs.existsSync(inScratch(name))) return null;
    const bytes = fs.readFileSync(inScratch(name));
    fs.rmSync(inScratch(name));
    return bytes;
  };
  return [outcome, ...files.map(take)];
}
