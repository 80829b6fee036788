// Each download is written by the program's own command, so it equals the program's byte for byte.
import { useEffect, useState } from "preact/hooks";

import type { Engine } from "../engine/engine.ts";
import { Menu, MenuItem } from "./menu.tsx";
import { EngineWork, Problem } from "./status.tsx";

export interface Saving {
  label: string;
  hint?: string;
  disabled?: boolean;
  /** Returns what to tell the user. */
  run(): Promise<string>;
}

export function download(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** "Game" for "old/Game", and "frame" for "frame.json.gz". */
export function stemOf(path: string): string {
  return path.replace(/^.*\//, "").replace(/(\.(jsonl?|xml|gz))+$/i, "");
}

export async function saveWritten(engine: Engine, commands: string[][], paths: string[]): Promise<string> {
  const contents = await engine.ask({ call: "write", commands, paths });
  const names = paths.map((path) => path.replace(/^.*\//, ""));
  for (const [index, content] of contents.entries()) download(names[index] ?? "", content);
  return `Saved ${names.join(" and ")}.`;
}

/** `words` are a whole command line, to which `-o` is added. */
export function reportSavings(engine: Engine, words: string[], stem: string): Saving[] {
  const saving = (label: string, hint: string, ending: string): Saving => {
    const path = `${stem}.${words[0]}${ending}`;
    return { label, hint, run: () => saveWritten(engine, [[...words, `--output=${path}`]], [path]) };
  };
  return [
    saving("Workbook", "For Excel, with live totals", ".xlsx"),
    saving("Report page", "One offline file to share", ".html"),
    saving("JSON", "For scripts", ".json"),
  ];
}

export function copying(command: string | undefined): Saving {
  return {
    label: "Copy the command line",
    hint: "The same result in a terminal",
    disabled: command === undefined,
    run: () =>
      Promise.resolve()
        .then(() => navigator.clipboard.writeText(command ?? ""))
        .then(
          () => `Copied. Run it in the folder that holds what you opened.\n${command}`,
          () => `The browser did not allow it. Copy it from here:\n${command}`,
        ),
  };
}

export function SaveMenu({ engine, savings }: { engine: Engine; savings: Saving[] }) {
  const [outcome, setOutcome] = useState<string | Error>();
  const close = (): void => setOutcome(undefined);
  useEffect(() => {
    // One that has more to say stays until it is closed.
    if (typeof outcome !== "string" || outcome.includes("\n")) return undefined;
    const timer = setTimeout(() => setOutcome(undefined), 5000);
    return () => clearTimeout(timer);
  }, [outcome]);
  return (
    <>
      <Menu label="Save" primary>
        {savings.map(({ run, ...item }) => (
          <MenuItem key={item.label} {...item} onClick={() => void run().then(setOutcome, setOutcome)} />
        ))}
      </Menu>
      <div class="toasts">
        {outcome instanceof Error && <Problem error={outcome} onClose={close} />}
        {typeof outcome === "string" && (
          <output class="toast said">
            <span>{outcome}</span>
            <button onClick={close}>Close</button>
          </output>
        )}
        <EngineWork engine={engine} />
      </div>
    </>
  );
}
