// Work under way, and what went wrong.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

import { Cancelled, type Engine } from "../engine/engine.ts";
import type { Asked } from "../engine/use_answer.ts";

export interface Work {
  label: string;
  /** 0 where it is not known. */
  share: number;
  cancel(): void;
}

/** Its style keeps it out of sight at first, so that quick work shows nothing. */
export function Working({ work }: { work: Work }) {
  return (
    <output class="toast working">
      <span>{work.label}</span>
      {work.share > 0 ? <progress key="known" value={work.share} /> : <progress key="unknown" />}
      <button onClick={work.cancel}>Cancel</button>
    </output>
  );
}

export function EngineWork({ engine }: { engine: Engine }) {
  const [work, setWork] = useState<Work | null>(null);
  useEffect(
    () =>
      engine.watch((now) => {
        const label = now?.progress ? `Reading ${now.progress.path}` : "Working";
        setWork(now && { label, share: now.progress?.share ?? 0, cancel: () => engine.cancel() });
      }),
    [engine],
  );
  return work && <Working work={work} />;
}

interface ProblemProps {
  error: Error;
  onClose?: () => void;
  onRetry?: () => void;
}

/** A message's first line is its place and cause; the rest is the fix. */
export function Problem({ error, onClose, onRetry }: ProblemProps) {
  const [cause, ...fix] = error.message.split("\n");
  return (
    <div class="problem" role="alert">
      <div>
        <strong>{cause}</strong>
        {fix.length > 0 && <p>{fix.map((line) => line.replace(/^ {2}/, "")).join("\n")}</p>}
      </div>
      {onRetry && error instanceof Cancelled && <button onClick={onRetry}>Try again</button>}
      {onClose && <button onClick={onClose}>Close</button>}
    </div>
  );
}

interface AnsweredProps<Value> {
  asked: Asked<Value>;
  children: (value: Value) => ComponentChildren;
}

export function Answered<Value>({ asked, children }: AnsweredProps<Value>) {
  if (asked.error) return <Problem error={asked.error} onRetry={asked.retry} />;
  return (
    <div class="answer" aria-busy={asked.stale}>
      {asked.value !== undefined && children(asked.value)}
    </div>
  );
}
