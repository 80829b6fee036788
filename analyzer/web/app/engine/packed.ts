// What bundle.ts packed into the page. A page on disk can fetch nothing.
import type { UserFile } from "../../protocol.ts";

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

function unpacked(id: string): Response {
  const bytes = fromBase64(document.getElementById(id)?.textContent ?? "");
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

export async function engineCode(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await unpacked("engine").arrayBuffer());
}

export async function exampleFiles(name: "project" | "capture"): Promise<UserFile[]> {
  const examples = (await unpacked("examples").json()) as Record<typeof name, Record<string, string>>;
  return Object.entries(examples[name]).map(([path, text]) => ({
    path,
    content: new Blob([fromBase64(text)]),
  }));
}

export function licences(): Promise<string> {
  return unpacked("licences").text();
}
