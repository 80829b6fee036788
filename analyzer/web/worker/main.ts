// The engine's thread: it shows the user's files to the C++, and passes requests on.
import createEngine, { type Engine } from "tilecost-engine";

import type { FromWorker, Request, ToWorker } from "../protocol.ts";
import { UserFiles } from "./user_files.ts";

function send(message: FromWorker): void {
  postMessage(message);
}

function ask(engine: Engine, request: object): FromWorker {
  const address = engine.stringToNewUTF8(JSON.stringify(request));
  const answer = engine.UTF8ToString(engine._tilecost_answer(address));
  engine._free(address);
  return JSON.parse(answer) as FromWorker;
}

/** The user's own files of these names are out of sight meanwhile, and are back afterwards. */
function write(engine: Engine, files: UserFiles, { commands, paths }: Request<"write">): FromWorker {
  const remove = (): void => {
    for (const path of paths) if (engine.FS.analyzePath(path).exists) engine.FS.unlink(path);
  };
  remove();
  try {
    for (const words of commands) {
      const result = ask(engine, { call: "run", words });
      if ("error" in result) return result;
    }
    return { answer: paths.map((path) => engine.FS.readFile(path)) };
  } finally {
    remove();
    files.restore(paths);
  }
}

async function start(code: WebAssembly.Module): Promise<[Engine, UserFiles]> {
  const engine = await new Promise<Engine>((resolve, reject) => {
    createEngine({
      instantiateWasm: (imports, done) => void WebAssembly.instantiate(code, imports).then(done, reject),
    }).then(resolve, reject);
  });
  return [engine, new UserFiles(engine.FS, (progress) => send({ progress }))];
}

let started: Promise<[Engine, UserFiles]>;

async function receive(message: ToWorker): Promise<void> {
  if ("code" in message) {
    started = start(message.code);
    return;
  }
  const [engine, files] = await started;
  if ("files" in message) return files.add(message.files);
  const { request } = message;
  send(request.call === "write" ? write(engine, files, request as Request<"write">) : ask(engine, request));
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  receive(data).catch((error: unknown) => send({ error: String(error), crashed: true }));
});
