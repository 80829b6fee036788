// The user's files in Emscripten's file system. Their bytes stay with the browser until the engine reads them.
import type { MemoryFileSystem } from "tilecost-engine";

import type { Progress, UserFile } from "../protocol.ts";

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const workingFolder = "/files";
const regularFile = 0o666;
/** EIO, in Emscripten's numbering. */
const cannotRead = 29;

// Each read is a round trip to the browser's own process, so reads are made few and large.
const windowBytes = 4 << 20;
const smallBytes = 4 << 10;
const smallFilesAtOnce = 1000;

/** ".cs.meta": whoever reads a few small files of a kind is about to read the others. */
function kindOf(path: string): string {
  return /(\.[^./]*){0,2}$/.exec(path)?.[0] ?? "";
}

export class UserFiles {
  private readonly contents = new Map<string, Blob | null>();
  private readonly folders = new Set<string>();
  private readonly unreadSmall = new Map<string, Set<Blob>>();
  private readonly batchSizes = new Map<string, number>();
  private readonly small = new Map<Blob, Int8Array>();
  private window: { content: Blob; start: number; bytes: Int8Array } | undefined;
  private nextProgress = 0;

  constructor(
    private readonly system: MemoryFileSystem,
    private readonly onProgress: (progress: Progress) => void,
  ) {
    system.mkdirTree(workingFolder);
    system.chdir(workingFolder);
  }

  add(files: UserFile[]): void {
    for (const { path, content } of files) {
      if (this.contents.has(path)) this.system.unlink(path);
      this.contents.set(path, content);
      this.show(path, content);
      if (!content || content.size > smallBytes) continue;
      const kind = kindOf(path);
      this.unreadSmall.set(kind, (this.unreadSmall.get(kind) ?? new Set<Blob>()).add(content));
    }
  }

  /** Shows again those of `paths` that were the user's. */
  restore(paths: string[]): void {
    for (const path of paths) {
      const content = this.contents.get(path);
      if (content !== undefined) this.show(path, content);
    }
  }

  private show(path: string, content: Blob | null): void {
    const folder = path.slice(0, path.lastIndexOf("/") + 1);
    if (!this.folders.has(folder)) this.system.mkdirTree(`${workingFolder}/${folder}`);
    this.folders.add(folder);
    const node = this.system.create(path, regularFile);
    node.usedBytes = content?.size ?? 0;
    node.stream_ops = {
      ...node.stream_ops,
      read: (_stream, heap, offset, length, position) => {
        if (!content) throw new this.system.ErrnoError(cannotRead);
        if (position >= content.size) return 0;
        const bytes = this.bytesFrom(path, content, position).subarray(0, length);
        heap.set(bytes, offset);
        return bytes.length;
      },
    };
  }

  private bytesFrom(path: string, content: Blob, position: number): Int8Array {
    this.showProgress(path, content.size > windowBytes ? position / content.size : 0);
    if (this.unreadSmall.get(kindOf(path))?.has(content)) this.readWithItsKind(path, content);
    const whole = this.small.get(content);
    if (whole) return whole.subarray(position);

    const { window } = this;
    if (window?.content === content && position >= window.start) {
      const rest = window.bytes.subarray(position - window.start);
      if (rest.length > 0) return rest;
    }
    const bytes = readBytes(content.slice(position, position + windowBytes));
    // The browser refuses a file that has changed since it was chosen.
    if (!bytes) throw new this.system.ErrnoError(cannotRead);
    this.window = { content, start: position, bytes };
    return bytes;
  }

  private readWithItsKind(path: string, content: Blob): void {
    const unread = this.unreadSmall.get(kindOf(path)) ?? new Set<Blob>();
    // Batches grow, so that reading one prefab does not fetch a thousand.
    const size = this.batchSizes.get(kindOf(path)) ?? 2;
    this.batchSizes.set(kindOf(path), Math.min(size * 2, smallFilesAtOnce));
    const batch = [content];
    unread.delete(content);
    for (const other of unread) {
      if (batch.push(other) >= size) break;
    }
    for (const member of batch) unread.delete(member);
    // If one of them cannot be read, each is left to be read alone.
    const bytes = readBytes(new Blob(batch));
    if (!bytes) return;
    let start = 0;
    for (const member of batch) this.small.set(member, bytes.subarray(start, (start += member.size)));
  }

  private showProgress(path: string, share: number): void {
    if (performance.now() < this.nextProgress) return;
    this.nextProgress = performance.now() + 100;
    this.onProgress({ path, share });
  }
}

function readBytes(blob: Blob): Int8Array | undefined {
  try {
    const bytes = new Int8Array(new FileReaderSync().readAsArrayBuffer(blob));
    return bytes.length === blob.size ? bytes : undefined;
  } catch {
    return undefined;
  }
}
