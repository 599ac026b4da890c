// Pictures and fonts: dropped in, or chosen from the computer.
import { useState } from "preact/hooks";
import { chooseFile, PICTURES, pictureAddress, upload } from "../files";
import { asText } from "../model";
import type { ControlProps } from "./props";
import { Choice } from "./simple";

export function Upload(props: ControlProps) {
  const { control, value, onChange, label, entry } = props;
  const [state, setState] = useState<"" | "over" | "sending">("");
  const path = asText(value);
  const isFont = control.kind === "font";
  const hasChoices = control.choices.length > 0;
  const isFile = path !== "" && !control.choices.includes(path.toLowerCase());
  const send = async (file?: File) => {
    setState(file ? "sending" : "");
    const saved = file && !entry.read_only && (await upload(entry.key, file));
    if (saved) onChange(saved);
    setState("");
  };
  const invitation = isFont ? "Add a font…" : isFile ? "Change…" : "Drop or choose…";
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: its button does the same by keyboard
    <div
      class={`upload ${state} ${hasChoices ? "with-choices" : ""}`}
      onDragOver={(event) => {
        event.preventDefault();
        setState("over");
      }}
      onDragLeave={() => setState("")}
      onDrop={(event) => {
        event.preventDefault();
        send(event.dataTransfer?.files[0]);
      }}
    >
      {isFile && !isFont && <img src={pictureAddress(entry.key, path)} alt="" />}
      {hasChoices ? <Choice {...props} /> : isFile && <span class="small">{path}</span>}
      {!entry.read_only && (
        <button
          type="button"
          class="quiet"
          aria-label={`${label}: choose a file`}
          onClick={() => chooseFile(isFont ? ".ttf,.otf" : PICTURES, send)}
        >
          {state === "sending" ? "Copying…" : invitation}
        </button>
      )}
      {isFile && !hasChoices && !entry.read_only && (
        <button
          type="button"
          class="quiet remove"
          aria-label={`Remove ${label}`}
          onClick={() => onChange("")}
        >
          ×
        </button>
      )}
    </div>
  );
}
