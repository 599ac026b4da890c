// Which of the event's files are made. An unticked one is in `print: omit`.
import type { SettingView } from "frame";

interface Props {
  setting: SettingView;
  onChange: (omitted: string[]) => void;
}

export function WantedFiles({ setting: { choices, titles, value }, onChange }: Props) {
  const omitted = value as string[];
  const wanted = choices.filter((file) => !omitted.includes(file));
  const toggle = (file: string) =>
    onChange(omitted.includes(file) ? omitted.filter((one) => one !== file) : [...omitted, file]);
  return (
    <details class="packet-pages">
      <summary>
        Files to make{" "}
        <span class="muted">
          {wanted.length} of {choices.length}
        </span>
      </summary>
      {choices.map((file) => (
        <div key={file}>
          <label class="flag">
            <input type="checkbox" checked={wanted.includes(file)} onChange={() => toggle(file)} />
            <span>{titles[file]}</span>
          </label>
        </div>
      ))}
    </details>
  );
}
