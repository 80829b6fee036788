// From a drop or a file dialog to a list of files. No file is read here.
import type { UserFile } from "../../protocol.ts";

/** Unity's caches, which can hold far more files than the project. They count only at a project's top. */
const caches = new Set(["Library", "Temp", "Logs", "obj"]);
const markOfProject = "ProjectSettings";

function isLeftOut(folder: string, atProjectTop: boolean): boolean {
  return folder === ".git" || (atProjectTop && caches.has(folder));
}

// Taking a file from the browser costs far more than listing it, and most of a project is art and code.
const artOrItsMeta =
  /\.(png|jpe?g|tga|psd|exr|hdr|tiff?|svg|wav|mp3|ogg|mp4|ttf|otf|mat|anim|controller|shader|shadergraph|hlsl|dll)(\.meta)?$/i;
const knownByItsMeta = /\.(cs|fbx|obj|blend|glb)$/i;

function isOnlyListed(path: string): boolean {
  return path.includes("/") && (artOrItsMeta.test(path) || knownByItsMeta.test(path));
}

/** A dropped file or folder, by whichever of its interfaces the browser has. */
export type Dropped =
  { name: string; content(): Promise<File> } | { name: string; children(): Promise<Dropped[]> };

function fromHandle(handle: FileSystemHandle): Dropped {
  const { name } = handle;
  if (handle instanceof FileSystemFileHandle) return { name, content: () => handle.getFile() };
  const children = async (): Promise<Dropped[]> => {
    const all: Dropped[] = [];
    for await (const child of (handle as FileSystemDirectoryHandle).values()) all.push(fromHandle(child));
    return all;
  };
  return { name, children };
}

function fromEntry(entry: FileSystemEntry): Dropped {
  const { name } = entry;
  if (entry.isFile) {
    return {
      name,
      content: () => new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
    };
  }
  const children = async (): Promise<Dropped[]> => {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const all: Dropped[] = [];
    for (;;) {
      const more = await new Promise<FileSystemEntry[]>((resolve, reject) =>
        reader.readEntries(resolve, reject),
      );
      if (more.length === 0) return all;
      all.push(...more.map(fromEntry));
    }
  };
  return { name, children };
}

/** Must be called during the drop event. */
export async function takeDropped(
  item: DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> },
): Promise<Dropped[]> {
  const entry = item.webkitGetAsEntry();
  if (!entry?.isDirectory) {
    const file = item.getAsFile();
    return file ? [{ name: file.name, content: () => Promise.resolve(file) }] : [];
  }
  // On a page from disk, Chromium cannot read entries. Only Chromium has handles.
  const handle = await item.getAsFileSystemHandle?.().catch(() => null);
  return [handle ? fromHandle(handle) : fromEntry(entry)];
}

/** `onCount` hears how many files there are so far. */
export async function droppedFiles(
  dropped: Dropped[],
  signal: AbortSignal,
  onCount: (count: number) => void,
): Promise<UserFile[]> {
  const files: UserFile[] = [];
  const walk = async (siblings: Dropped[], above: string): Promise<void> => {
    signal.throwIfAborted();
    const atProjectTop = siblings.some(({ name }) => name === markOfProject);
    const visit = async (one: Dropped): Promise<void> => {
      const path = above + one.name;
      if ("content" in one && isOnlyListed(path)) {
        files.push({ path, content: null });
      } else if ("content" in one) {
        // A broken link has no content, as on the command line.
        const content = await one.content().catch(() => null);
        if (content) files.push({ path, content });
      } else if (!isLeftOut(one.name, atProjectTop)) {
        const children = await one.children().catch(() => {
          throw new Error(
            `${path}: The browser could not list this folder.\nOpen it with the dialog instead.`,
          );
        });
        await walk(children, `${path}/`);
      }
    };
    await Promise.all(siblings.map(visit));
    onCount(files.length);
  };
  await walk(dropped, "");
  return files;
}

export function pickedFiles(picked: File[]): UserFile[] {
  const files = picked.map((file) => {
    const path = file.webkitRelativePath || file.name;
    return { path, content: isOnlyListed(path) ? null : file };
  });
  const projectTops = new Set<string>();
  for (const { path } of files) {
    const mark = path.indexOf(`/${markOfProject}/`);
    if (mark >= 0) projectTops.add(path.slice(0, mark));
  }
  return files.filter(({ path }) => {
    const steps = path.split("/").slice(0, -1);
    return !steps.some((step, depth) =>
      isLeftOut(step, caches.has(step) && projectTops.has(steps.slice(0, depth).join("/"))),
    );
  });
}

/** The files and folders that were chosen, in order of name. */
export function topsOf(files: UserFile[]): string[] {
  return [...new Set(files.map(({ path }) => path.split("/", 1)[0] ?? ""))].toSorted();
}

export function inFolder(folder: string, files: UserFile[]): UserFile[] {
  return files.map(({ path, content }) => ({ path: `${folder}/${path}`, content }));
}

/** Somebody who selects all that is inside a project means the project. */
export function asOneProject(files: UserFile[]): UserFile[] {
  return topsOf(files).includes(markOfProject) ? inFolder("project", files) : files;
}
