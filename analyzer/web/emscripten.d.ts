// The parts of Emscripten's generated modules that are used here. bundle.ts maps the names to their files.

type InstantiateWasm = (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => void;

declare module "tilecost-program" {
  interface NodeStream {
    nfd: number;
    tty: boolean;
    seekable: boolean;
  }
  export interface NodeFileSystem {
    getStream(number: number): NodeStream;
    open: (...args: unknown[]) => NodeStream;
    read: (...args: unknown[]) => number;
    write: (...args: unknown[]) => number;
  }
  interface Program {
    FS: NodeFileSystem;
    ENV: Record<string, string>;
    callMain(words: string[]): number;
    runProgram(words: string, logPath: string): number;
  }
  export default function create(options: {
    instantiateWasm: InstantiateWasm;
    preRun: ((program: Program) => void)[];
  }): Promise<Program>;
}

declare module "tilecost-engine" {
  export interface FileNode {
    usedBytes: number;
    stream_ops: {
      read(stream: unknown, heap: Int8Array, offset: number, length: number, position: number): number;
    };
  }
  export interface MemoryFileSystem {
    ErrnoError: new (errno: number) => Error;
    analyzePath(path: string): { exists: boolean };
    chdir(path: string): void;
    create(path: string, mode: number): FileNode;
    mkdirTree(path: string): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    unlink(path: string): void;
  }
  export interface Engine {
    FS: MemoryFileSystem;
    UTF8ToString(address: number): string;
    stringToNewUTF8(text: string): number;
    _free(address: number): void;
    _tilecost_answer(request: number): number;
  }
  export default function create(options: { instantiateWasm: InstantiateWasm }): Promise<Engine>;
}
