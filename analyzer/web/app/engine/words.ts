import type { Scenario } from "../../protocol.ts";

export function optionWords(options: Scenario["options"]): string[] {
  return Object.entries(options).map(([key, value]) => `--${key}=${value}`);
}

/** A file's name may start with a dash. */
export function pathWord(path: string): string {
  return path.startsWith("-") ? `./${path}` : path;
}

/** What follows the command's name on a command line. */
export function scenarioWords({ path, options, edits }: Scenario): string[] {
  const settings = Object.entries(edits).map(([name, value]) => `--set=${name}=${value}`);
  return [pathWord(path), ...optionWords(options), ...settings];
}
