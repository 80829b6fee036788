// A budget in, and the plans that reach it out.
import { useState } from "preact/hooks";

import type { Control, Edits, Scenario } from "../../protocol.ts";
import type { Engine } from "../engine/engine.ts";
import { useAnswer } from "../engine/use_answer.ts";
import { scenarioWords } from "../engine/words.ts";
import { Sections } from "../report/report.tsx";
import { movesTotal } from "./inspector.tsx";
import { Answered } from "./status.tsx";

export interface FitForm {
  limit: string;
  /** Names of the settings that no plan may change. */
  keep: string[];
}

interface FitProps {
  engine: Engine;
  scenario: Scenario;
  controls: Control[];
  form: FitForm;
  onForm(form: FitForm): void;
  onApply(edits: Edits): void;
}

/** A bare number is taken in the unit that the field shows. */
function withUnit(limit: string): string {
  const text = limit.normalize("NFKC").trim();
  return /^[\d.]+$/.test(text) ? `${text} MB` : text;
}

export function FitBudget({ engine, scenario, controls, form, onForm, onApply }: FitProps) {
  // Plans start from the changes of the moment that they were asked for, so applying one keeps the others.
  const [asked, setAsked] = useState<FitForm & { edits: Edits }>();
  const words = asked && [
    ...scenarioWords({ ...scenario, edits: asked.edits }),
    `--fit=${withUnit(asked.limit)}`,
    ...asked.keep.map((name) => `--keep=${name}`),
  ];
  const fit = useAnswer(engine, words ? { call: "fit", words } : null);
  const keepable = controls.filter((control) => movesTotal(control) && !form.keep.includes(control.name));
  const labelOf = (name: string): string => controls.find((control) => control.name === name)?.label ?? name;

  return (
    <>
      <form
        class="fit-form"
        onSubmit={(event) => {
          event.preventDefault();
          setAsked({ ...form, edits: scenario.edits });
        }}
      >
        <label class="picker">
          <span>Budget</span>
          <input
            name="limit"
            required
            placeholder="60 MB, or 3 GB/s"
            value={form.limit}
            onInput={({ currentTarget }) => onForm({ ...form, limit: currentTarget.value })}
          />
        </label>
        <label class="picker">
          <span>Do not change</span>
          <select
            name="keep"
            value=""
            onChange={({ currentTarget }) => onForm({ ...form, keep: [...form.keep, currentTarget.value] })}
          >
            <option value="">Add a setting…</option>
            {keepable.map(({ name, label, group, object }) => (
              <option key={name} value={name}>
                {label} ({group || object})
              </option>
            ))}
          </select>
        </label>
        <button class="primary">Find plans</button>
      </form>
      {form.keep.length > 0 && (
        <ul class="edits" aria-label="Settings that stay">
          {form.keep.map((name) => (
            <li key={name}>
              {labelOf(name)}
              <button
                aria-label={`Allow changing ${labelOf(name)}`}
                onClick={() => onForm({ ...form, keep: form.keep.filter((kept) => kept !== name) })}
              >
                ×
              </button>
            </li>
          ))}
        </ul>
      )}
      {!asked ? (
        <p class="faint">
          Type what a frame may cost. tilecost looks for the changes that harm the picture least.
        </p>
      ) : (
        <Answered asked={fit}>
          {({ report, plans }) => (
            <>
              <p class="headline">{report.headline}</p>
              <div class="plans">
                {plans.map((steps, index) => {
                  const section = report.sections.find(({ id }) => id === `plan_${index + 1}`);
                  const whole = {
                    ...asked.edits,
                    ...Object.fromEntries(steps.map(({ name, to }) => [name, to])),
                  };
                  const applied = JSON.stringify(whole) === JSON.stringify(scenario.edits);
                  return (
                    <article key={index} aria-current={applied}>
                      <Sections sections={section ? [section] : []} />
                      <button
                        class={applied ? "" : "primary"}
                        onClick={() => onApply(applied ? asked.edits : whole)}
                      >
                        {applied ? "Applied. Undo" : "Apply"}
                      </button>
                    </article>
                  );
                })}
              </div>
              <Sections sections={report.sections.filter(({ id }) => !/^(plan_|patch)/.test(id))} />
            </>
          )}
        </Answered>
      )}
    </>
  );
}
