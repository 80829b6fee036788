// The program's options as controls. The engine lists them; this only decides where they stand.
import type { Picker, Scenario } from "../../protocol.ts";
import type { Engine } from "../engine/engine.ts";
import { grouped } from "../grouped.ts";
import { Menu } from "./menu.tsx";
import { pick } from "./open_menu.tsx";

type Options = Scenario["options"];

const inHeader = new Set(["scene", "quality", "device"]);

interface FieldProps {
  picker: Picker;
  value: string;
  onChange(value: string): void;
}

function Field({ picker: { key, label, help, otherwise, form, choices }, value, onChange }: FieldProps) {
  const optionOf = (choice: Picker["choices"][number]) => (
    <option key={choice.value} value={choice.value === otherwise ? "" : choice.value}>
      {choice.label}
    </option>
  );
  const known = value === "" || choices.some((choice) => choice.value === value);
  return (
    <label class="picker" title={help}>
      <span>{label}</span>
      {choices.length === 0 ? (
        <input
          name={key}
          key={value}
          defaultValue={value}
          placeholder={otherwise || form}
          spellcheck={false}
          onChange={({ currentTarget }) => onChange(currentTarget.value.trim())}
        />
      ) : (
        <select
          name={key}
          value={value === otherwise ? "" : value}
          onChange={({ currentTarget }) => onChange(currentTarget.value)}
        >
          {!choices.some((choice) => choice.value === otherwise) && (
            <option value="">{otherwise || "Not set"}</option>
          )}
          {grouped(choices, ({ group }) => group).map(([group, inGroup]) =>
            group ? (
              <optgroup key={group} label={group}>
                {inGroup.map(optionOf)}
              </optgroup>
            ) : (
              inGroup.map(optionOf)
            ),
          )}
          {!known && <option value={value}>{value}</option>}
        </select>
      )}
    </label>
  );
}

interface PickersProps {
  engine: Engine;
  pickers: Picker[];
  options: Options;
  onChange(options: Options): void;
}

export function Pickers({ engine, pickers, options, onChange }: PickersProps) {
  const set = (key: string, value: string): void => {
    const { [key]: _, ...rest } = options;
    if (key === "device" && value === "") delete rest["compression"];
    onChange(value === "" ? rest : { ...rest, [key]: value });
  };
  const field = (picker: Picker) => (
    <Field
      key={picker.key}
      picker={picker}
      value={options[picker.key] ?? ""}
      onChange={(value) => set(picker.key, value)}
    />
  );
  const addDevice = (): void =>
    pick("file", (source) => {
      const [file] = source();
      if (!file) return;
      // In a folder, so that it cannot take the place of what is open.
      const path = `devices/${file.path}`;
      engine.add([{ ...file, path }]);
      set("device", path);
    });
  const given = Object.keys(options).filter((key) => !inHeader.has(key)).length;
  return (
    <div class="pickers">
      {pickers.filter(({ key }) => inHeader.has(key)).map(field)}
      <Menu label={given > 0 ? `Options (${given})` : "Options"}>
        {pickers.filter(({ key }) => !inHeader.has(key)).map(field)}
        <hr />
        <button class="menu-item" onClick={addDevice}>
          Use a device profile from a file…
        </button>
      </Menu>
    </div>
  );
}
