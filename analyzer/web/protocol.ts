// What the page asks and the engine answers. bridge/ is the other side. Every text in an answer is ready to show.

export type Tone = "plain" | "strong" | "faint" | "good" | "warning" | "bad" | "accent";

// The Report tree, as reports/printers prints it.

export interface Cell {
  value?: string | number | null;
  text: string;
  tone?: Tone;
}

export interface Table {
  type: "table";
  id: string;
  columns: { key: string; title: string; measure: string; bar: boolean }[];
  rows: Cell[][];
  totals?: Cell[];
}

export type Block =
  | Table
  | { type: "paragraph"; text: string; tone: Tone }
  | { type: "items"; items: { label: string; text: string; details: string[]; tone: Tone }[] }
  | { type: "figures"; figures: { title: string; figure: string; detail: string; tone: Tone }[] }
  | { type: "command"; label: string; command: string };

export interface Section {
  id: string;
  title: string;
  folded: boolean;
  blocks: Block[];
}

export interface Report {
  title: string;
  subtitle: string;
  alerts: { topic: string; text: string; severity: string }[];
  headline: string;
  tone: Tone;
  footer: string;
  sections: Section[];
}

// What is priced.

/** A setting's name and its value, as `--set` takes them. */
export type Edits = Record<string, string>;

export interface Scenario {
  path: string;
  /** By the option's name, such as "quality" or "device". */
  options: Record<string, string>;
  edits: Edits;
}

export interface Amount {
  bytes: number;
  text: string;
}

/** One of the program's options. */
export interface Picker {
  key: string;
  label: string;
  help: string;
  /** The value while it is not given, if it has one. */
  otherwise: string;
  /** Of a typed value: "WxH". */
  form: string;
  /** None where a value is typed. */
  choices: { value: string; label: string; group: string }[];
}

export interface Source {
  name: string;
  is_project: boolean;
  has_settings: boolean;
  pickers: Picker[];
}

export interface Edit {
  name: string;
  label: string;
  from: string;
  to: string;
}

export interface Analysis extends Shown {
  total: Amount;
  /** Something is unpriced. */
  at_least: boolean;
  /** The same without the edits, if there are any. */
  own?: { total: Amount; change: Amount; features: { name: string; bytes: number; change: Amount }[] };
  edits: Edit[];
}

export interface Control {
  /** As `--set` takes it. */
  name: string;
  label: string;
  /** The Inspector's object and heading. */
  object: string;
  group: string;
  type: "flag" | "choice" | "number";
  /** One that people look for, even where it would change nothing. */
  is_basic: boolean;
  own_value: string;
  place: string;
  range?: { least: number; most: number; step: number };
  /** `change` is absent where `refusal` says why the frame cannot be built. */
  choices: { value: string; change?: Amount; refusal?: string }[];
}

export interface Overview extends Shown {
  cells: { scene: string; quality: string; total?: Amount; at_least?: boolean; detail: string }[];
}

export interface Fit extends Shown {
  /** The steps of each. The report words them, in its sections "plan_1" and so on. */
  plans: Edit[][];
}

/** What follows a command's name on a command line. The engine reads it as the program does. */
interface Words {
  words: string[];
}

export interface Shown {
  report: Report;
  command: string;
}

export interface Calls {
  describe: [Words, Source];
  analyze: [Words, Analysis];
  controls: [Words, Control[]];
  overview: [Words, Overview];
  grid: [Words, string];
  advise: [Words, Shown];
  fit: [Words, Fit];
  diff: [Words, Shown];
  check: [Words, Shown];
  patch: [Words, { bytes: number[]; notes: Report }];
  /** Runs whole command lines, and hands back the files that they wrote. */
  write: [{ commands: string[][]; paths: string[] }, Uint8Array<ArrayBuffer>[]];
}

export type Call = keyof Calls;
export type Request<C extends Call = Call> = { call: C } & Calls[C][0];
export type Answer<C extends Call> = Calls[C][1];

// Between the page and the worker.

export interface UserFile {
  path: string;
  /** Null for a file that is only listed. Reading one is an error. */
  content: Blob | null;
}

export type ToWorker = { code: WebAssembly.Module } | { files: UserFile[] } | { request: Request };

export type FromWorker =
  | { answer: unknown }
  /** After a crash, the engine's memory cannot be trusted. */
  | { error: string; crashed?: boolean }
  | { progress: Progress };

export interface Progress {
  path: string;
  /** Of that file, from 0 to 1. */
  share: number;
}
