// The figure that every control moves, and the changes that are in it.
import type { Amount, Analysis, Edits, Report } from "../../protocol.ts";
import type { Asked } from "../engine/use_answer.ts";

export function Change({ amount }: { amount: Amount }) {
  const tone = amount.bytes < 0 ? "good" : amount.bytes > 0 ? "bad" : "faint";
  return <span class={`change ${tone}`}>{amount.text}</span>;
}

export function without(edits: Edits, name: string): Edits {
  const { [name]: _, ...rest } = edits;
  return rest;
}

function leadFigures({ sections }: Report) {
  return sections.flatMap(({ blocks }) => blocks).find((block) => block.type === "figures")?.figures ?? [];
}

interface TotalProps {
  analysis: Asked<Analysis>;
  edits: Edits;
  onChange(edits: Edits): void;
}

export function Total({ analysis: { value, error, stale }, edits, onChange }: TotalProps) {
  const shown = error ? undefined : value;
  const [traffic, ...others] = shown ? leadFigures(shown.report) : [];
  return (
    <section class="total" aria-label="Total" aria-busy={stale}>
      <output class="total-figures">
        <span class="figure">
          {shown?.at_least && <small>at least </small>}
          <b>{shown?.total.text ?? "–"}</b>{" "}
        </span>
        {shown && (
          <span class="beside unit">
            <small>a frame</small>
            <small>{traffic?.detail}</small>
          </span>
        )}
        {shown?.own && (
          <span class="beside own">
            <Change amount={shown.own.change} />
            <small>from {shown.own.total.text}</small>
          </span>
        )}
        {others.slice(0, 2).map(({ title, figure, detail, tone }) => (
          <span class="beside" key={title} title={`${title}: ${detail}`}>
            <b class={tone}>{figure}</b>
            <small>{title}</small>
          </span>
        ))}
        {error && <span class="beside bad">{error.message.split("\n", 1)}</span>}
      </output>
      {Object.keys(edits).length > 0 && (
        <ul class="edits" aria-label="Changed settings">
          {Object.entries(edits).map(([name, typed]) => {
            // Listed even where the frame cannot be built, since undoing one is the way out.
            const edit = value?.edits.find((one) => one.name === name);
            return (
              <li key={name}>
                {edit?.label ?? name} {edit && <span class="faint">{edit.from} →</span>}{" "}
                <b>{(!stale && !error && edit?.to) || typed}</b>
                <button
                  aria-label={`Undo ${edit?.label ?? name}`}
                  onClick={() => onChange(without(edits, name))}
                >
                  ×
                </button>
              </li>
            );
          })}
          <li class="plain">
            <button class="link" onClick={() => onChange({})}>
              Undo all
            </button>
          </li>
        </ul>
      )}
    </section>
  );
}
