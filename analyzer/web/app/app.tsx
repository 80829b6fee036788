// What is open, and the ways to open something else. What fails to open leaves the rest as it was.
import { useEffect, useRef, useState } from "preact/hooks";

import type { UserFile } from "../protocol.ts";
import {
  asOneProject,
  droppedFiles,
  inFolder,
  takeDropped,
  topsOf,
  type Dropped,
} from "./engine/chosen_files.ts";
import { Cancelled, Engine } from "./engine/engine.ts";
import { pathWord } from "./engine/words.ts";
import { Comparison } from "./views/comparison.tsx";
import type { FileSource, Opener } from "./views/open_menu.tsx";
import { Start } from "./views/start.tsx";
import { Problem, Working, type Work } from "./views/status.tsx";
import { Workspace } from "./views/workspace.tsx";

interface Opened {
  id: number;
  engine: Engine;
  /** One, or two to compare. */
  paths: string[];
}

/** Two versions of one thing often have one name. */
function sideBySide(old: UserFile[], now: UserFile[]): [UserFile[], string[]] {
  const [oldTop = ""] = topsOf(old);
  const [newTop = ""] = topsOf(now);
  if (oldTop !== newTop) return [old.concat(now), [oldTop, newTop]];
  return [inFolder("old", old).concat(inFolder("new", now)), [`old/${oldTop}`, `new/${newTop}`]];
}

function arranged(chosen: UserFile[], against: Opened | undefined): [UserFile[], string[]] {
  const files = asOneProject(chosen);
  const tops = topsOf(files);
  if (tops.length === 0) throw new Error("There is no file in it.\nChoose a project's folder, or a file.");
  if (tops.length > (against ? 1 : 2) || new Set(files.map(({ path }) => path)).size < files.length) {
    throw new Error(
      "These cannot be opened together.\nOpen one project or file first, then choose Open > Compare with.",
    );
  }
  const [path] = against?.paths ?? [];
  if (!against || path === undefined) return [files, tops];
  const own = against.engine.files.filter((file) => `${file.path}/`.startsWith(`${path}/`));
  return sideBySide(own, files);
}

/** Returns whether files are being dragged over the window. */
function useDrop(onDrop: (dropped: Promise<Dropped[]>) => void): boolean {
  const [depth, setDepth] = useState(0);
  useEffect(() => {
    const done = new AbortController();
    const on = (type: "dragenter" | "dragleave" | "dragover" | "drop", act: (data: DataTransfer) => void) => {
      const listen = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        act(event.dataTransfer);
      };
      addEventListener(type, listen, { signal: done.signal });
    };
    on("dragenter", () => setDepth((last) => last + 1));
    on("dragleave", () => setDepth((last) => Math.max(last - 1, 0)));
    on("dragover", () => {});
    on("drop", ({ items }) => {
      setDepth(0);
      onDrop(Promise.all([...items].map(takeDropped)).then((lists) => lists.flat()));
    });
    return () => done.abort();
  }, [onDrop]);
  return depth > 0;
}

export function App() {
  const [opened, setOpened] = useState<Opened>();
  const [problem, setProblem] = useState<Error>();
  const [opening, setOpening] = useState<Work | null>(null);
  const attemptRef = useRef<AbortController | undefined>(undefined);

  async function open(source: FileSource, against?: Opened): Promise<void> {
    attemptRef.current?.abort();
    const mine = (attemptRef.current = new AbortController());
    const cancel = (): void => mine.abort();
    const show = (label: string, share = 0): void => {
      if (!mine.signal.aborted) setOpening({ label, share, cancel });
    };
    mine.signal.addEventListener("abort", () => setOpening(null));
    setProblem(undefined);
    show("Opening");
    let engine: Engine | undefined;
    try {
      const chosen = await source(mine.signal, (count) => show(`Found ${count.toLocaleString("en")} files`));
      mine.signal.throwIfAborted();
      const [files, paths] = arranged(chosen, against);
      const next = (engine = new Engine(files));
      mine.signal.addEventListener("abort", () => next.cancel());
      const stopWatching = next.watch(
        (work) => work?.progress && show(`Reading ${work.progress.path}`, work.progress.share),
      );
      await Promise.all(paths.map((path) => next.ask({ call: "describe", words: [pathWord(path)] })));
      opened?.engine.cancel();
      stopWatching();
      setOpened({ id: (opened?.id ?? 0) + 1, engine: next, paths });
    } catch (error) {
      engine?.cancel();
      if (!mine.signal.aborted && !(error instanceof Cancelled)) setProblem(error as Error);
    }
    if (attemptRef.current !== mine) return;
    attemptRef.current = undefined;
    setOpening(null);
  }

  const dragging = useDrop(
    (dropped) => void open(async (signal, onCount) => droppedFiles(await dropped, signal, onCount)),
  );

  const opener: Opener = {
    open: (source) => void open(source),
    compare: opened?.paths.length === 1 ? (source) => void open(source, opened) : undefined,
  };
  const [first, second] = opened?.paths ?? [];
  useEffect(() => {
    document.title = first === undefined ? "tilecost" : `${first} - tilecost`;
  }, [first]);

  return (
    <>
      {!opened || first === undefined ? (
        <Start opener={opener} />
      ) : second === undefined ? (
        <Workspace key={opened.id} engine={opened.engine} path={first} opener={opener} />
      ) : (
        <Comparison key={opened.id} engine={opened.engine} paths={[first, second]} opener={opener} />
      )}
      <div class="toasts top">
        {problem && <Problem error={problem} onClose={() => setProblem(undefined)} />}
        {opening && <Working work={opening} />}
      </div>
      {dragging && <div class="drop-veil">Drop to open. Two at once are compared.</div>}
    </>
  );
}
