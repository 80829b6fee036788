import type { UserFile } from "../../protocol.ts";
import { pickedFiles } from "../engine/chosen_files.ts";
import { exampleFiles } from "../engine/packed.ts";
import { Menu, MenuItem } from "./menu.tsx";

export type FileSource = (
  signal: AbortSignal,
  onCount: (count: number) => void,
) => Promise<UserFile[]> | UserFile[];

export interface Opener {
  open(source: FileSource): void;
  /** Absent unless exactly one thing is open. */
  compare: ((source: FileSource) => void) | undefined;
}

/** Opens the browser's dialog. Nothing happens if it is cancelled. */
export function pick(kind: "folder" | "files" | "file", use: (source: () => UserFile[]) => void): void {
  const input = document.createElement("input");
  Object.assign(input, { type: "file", webkitdirectory: kind === "folder", multiple: kind === "files" });
  input.hidden = true;
  input.addEventListener("cancel", () => input.remove());
  input.addEventListener("change", () => {
    input.remove();
    use(() => pickedFiles([...(input.files ?? [])]));
  });
  // Safari forgets an input that is not in the page.
  document.body.append(input);
  input.click();
}

const blankSettings = JSON.stringify({ version: 1, urp: "17.3" });

export const startingPoints: { label: string; hint: string; source: FileSource }[] = [
  {
    label: "Example project",
    hint: "A small URP game",
    source: () => exampleFiles("project"),
  },
  {
    label: "Example capture",
    hint: "A frame from RenderDoc",
    source: () => exampleFiles("capture"),
  },
  {
    label: "Blank settings",
    hint: "Plan before you build",
    source: () => [{ path: "blank.json", content: new Blob([blankSettings]) }],
  },
];

export function OpenMenu({ opener: { open, compare } }: { opener: Opener }) {
  return (
    <Menu label="Open">
      <MenuItem label="A project's folder…" onClick={() => pick("folder", open)} />
      <MenuItem
        label="A file…"
        hint="A capture, an export, a frame or settings"
        onClick={() => pick("files", open)}
      />
      {compare && (
        <>
          <hr />
          <MenuItem label="Compare with a folder…" onClick={() => pick("folder", compare)} />
          <MenuItem label="Compare with a file…" onClick={() => pick("file", compare)} />
        </>
      )}
      <hr />
      {startingPoints.map(({ label, source }) => (
        <MenuItem key={label} label={label} onClick={() => open(source)} />
      ))}
    </Menu>
  );
}

export function Logo() {
  return (
    <svg class="logo" viewBox="0 0 9 9" aria-hidden="true">
      <path fill="var(--accent)" d="M0 0h4v4H0zM0 5h4v4H0zM5 5h4v4H5z" />
      <path fill="var(--warm)" d="M5 0h4v4H5z" />
    </svg>
  );
}
