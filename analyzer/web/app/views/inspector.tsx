// The settings, laid out as Unity's Inspector lays them out, each with the price of its other values.
import { useState } from "preact/hooks";

import type { Control, Edits } from "../../protocol.ts";
import type { Asked } from "../engine/use_answer.ts";
import { grouped } from "../grouped.ts";
import { Problem } from "./status.tsx";
import { Change, without } from "./total.tsx";

export function movesTotal({ choices }: Control): boolean {
  return choices.some(({ change }) => change !== undefined && change.bytes !== 0);
}

interface FieldProps {
  control: Control;
  value: string;
  onChange(value: string): void;
}

function Field({ control: { name, label, type, choices, range }, value, onChange }: FieldProps) {
  if (type === "flag") {
    const [off = "", on = ""] = choices.map((choice) => choice.value);
    const flip = (): void => onChange(value === on ? off : on);
    return <input id={name} type="checkbox" checked={value === on} onChange={flip} />;
  }
  if (type === "choice") {
    return (
      <select id={name} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.value}
            {choice.value !== value && choice.change?.bytes ? ` (${choice.change.text})` : ""}
          </option>
        ))}
      </select>
    );
  }
  const limits = { min: range?.least, max: range?.most };
  return (
    <span class="slider">
      {range && (
        <input
          type="range"
          aria-label={`${label} slider`}
          {...limits}
          step={range.step}
          value={value}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      )}
      <input
        id={name}
        type="number"
        {...limits}
        step="any"
        // Set only when it changes, so that an answer which arrives does not undo what is being typed.
        ref={(input) => {
          if (input && input.dataset["shown"] !== value) input.value = input.dataset["shown"] = value;
        }}
        onChange={({ currentTarget }) => currentTarget.value !== "" && onChange(currentTarget.value)}
      />
    </span>
  );
}

function Row({ control, value, onChange }: FieldProps) {
  const priced = control.choices.filter(({ change, refusal }) => change?.bytes || refusal);
  return (
    <div class={value === control.own_value ? "setting" : "setting changed"}>
      <label for={control.name} title={control.place}>
        {control.label}
      </label>
      <Field control={control} value={value} onChange={onChange} />
      <div class="prices">
        {priced.map((choice) => (
          // The field itself is the way for a keyboard, which would else need many presses for one row.
          <button
            key={choice.value}
            tabIndex={-1}
            title={choice.refusal}
            onClick={() => onChange(choice.value)}
          >
            {choice.value}{" "}
            {choice.change ? <Change amount={choice.change} /> : <span class="warning">fails</span>}
          </button>
        ))}
      </div>
    </div>
  );
}

interface InspectorProps {
  controls: Asked<Control[]>;
  edits: Edits;
  onChange(edits: Edits): void;
}

export function Inspector({ controls, edits, onChange }: InspectorProps) {
  const [search, setSearch] = useState("");
  const [showsAll, setShowsAll] = useState(false);
  // A row that has once mattered stays, so that rows do not vanish from under the pointer.
  const [mattered] = useState(() => new Set<string>());
  const all = controls.value ?? [];
  for (const control of all)
    if (control.is_basic || movesTotal(control) || control.name in edits) mattered.add(control.name);

  const wanted = search.trim().toLowerCase();
  const shown = all.filter(({ name, label, object, group }) =>
    wanted ? `${object} ${group} ${label}`.toLowerCase().includes(wanted) : showsAll || mattered.has(name),
  );
  const row = (control: Control) => (
    <Row
      key={control.name}
      control={control}
      value={edits[control.name] ?? control.own_value}
      onChange={(value) =>
        onChange(
          value === control.own_value ? without(edits, control.name) : { ...edits, [control.name]: value },
        )
      }
    />
  );
  return (
    <aside class="inspector" aria-label="Settings" aria-busy={controls.stale}>
      <div class="inspector-tools">
        <input
          type="search"
          placeholder="Find a setting"
          aria-label="Find a setting"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
        <label title="Also those that would not change the total now">
          <input type="checkbox" checked={showsAll} onChange={() => setShowsAll(!showsAll)} /> Show all
        </label>
      </div>
      {controls.error && all.length === 0 && <Problem error={controls.error} onRetry={controls.retry} />}
      {wanted && shown.length === 0 && <p class="empty">No setting has that name.</p>}
      <div class={controls.error ? "unpriced" : ""}>
        {grouped(shown, ({ object }) => object).map(([object, inObject]) => (
          <details key={object} open>
            <summary>{object}</summary>
            {grouped(inObject, ({ group }) => group).map(([group, inGroup]) => (
              <section key={group}>
                {group && <h3>{group}</h3>}
                {inGroup.map(row)}
              </section>
            ))}
          </details>
        ))}
      </div>
    </aside>
  );
}
