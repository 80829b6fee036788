import { useLayoutEffect, useState } from "preact/hooks";

import type { Answer, Call, Request } from "../../protocol.ts";
import type { Engine } from "./engine.ts";

export interface Asked<Value> {
  /** The last answer. It stays while the next is worked out, so that nothing flickers. */
  value: Value | undefined;
  error: Error | undefined;
  /** `value` answers an earlier request. */
  stale: boolean;
  retry(): void;
}

/** Asks whenever `request` changes. With a delay, what is asked without one goes first. */
export function useAnswer<C extends Call>(
  engine: Engine,
  request: Request<C> | null,
  delay = 0,
): Asked<Answer<C>> {
  const [state, setState] = useState<{ key?: string; value?: Answer<C>; error?: Error }>({});
  const [attempt, setAttempt] = useState(0);
  const text = JSON.stringify(request);
  const key = `${attempt} ${text}`;

  useLayoutEffect(() => {
    const asked = JSON.parse(text) as Request<C> | null;
    if (!asked) return undefined;
    const outdated = new AbortController();
    const { signal } = outdated;
    const ask = (): void =>
      void engine.ask(asked, signal).then(
        // Even an outdated answer is newer than the one shown, and keeps a dragged slider alive.
        (value) => setState({ key, value }),
        (error: Error) => signal.aborted || setState((last) => ({ ...last, key, error })),
      );
    const timer = setTimeout(ask, delay);
    return () => {
      clearTimeout(timer);
      outdated.abort();
    };
  }, [engine, text, key, delay]);

  const stale = state.key !== key;
  return {
    value: state.value,
    error: stale ? undefined : state.error,
    stale,
    retry: () => setAttempt(attempt + 1),
  };
}
