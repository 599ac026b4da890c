import {
  capitalised,
  counted,
  filesStamp,
  get,
  gone,
  notifyError,
  post,
  type SettingView,
  type StockView,
  useInTurn,
} from "frame";
import { useEffect, useState } from "preact/hooks";
import { CalibrateDialog, type Shift } from "./calibrate";
import { PacketPages } from "./packet-pages";
import { StockDialog } from "./stock-dialog";
import { StockPicture } from "./stock-picture";
import { UsedLabels } from "./used-labels";
import { WantedFiles } from "./wanted-files";

type Save = (values: Record<string, string | string[]>) => void;

/** A setting or choice that is not here is called by its own name. */
const TITLES: Record<string, string> = {
  duplex: "Both sides",
  envelope_style: "Sealed envelopes",
  envelope_size: "Envelope size",
  "duplex/off": "No, one side only",
  "duplex/long-edge": "Yes, flip on the long edge",
  "duplex/short-edge": "Yes, flip on the short edge",
  "envelope_style/labels": "Stick labels on envelopes",
  "envelope_style/direct": "Print straight onto envelopes",
  "envelope_style/fold-up": "No envelopes: fold up sheets",
  "envelope_style/stapled": "No envelopes: staple small notes",
};
const SHOWN_APART = ["skip_labels", "offset", "back_offset"];

/** One save at a time, so that the last choice is the one that is kept. */
let saving = Promise.resolve();

function titleOf(key: string): string {
  const name = key.replace(/.*\//, "").replaceAll("_", " ");
  return TITLES[key] ?? capitalised(name);
}

export function Settings() {
  const [settings, setSettings] = useState<SettingView[]>([]);
  const [isCalibrating, setCalibrating] = useState(false);
  const ask = useInTurn(() => get("print/settings").then(setSettings));
  useEffect(ask, [filesStamp.value, gone.value === null]);
  const save: Save = (values) => {
    saving = saving
      .then(() => post("print/settings", values))
      .then(ask, (error) => {
        notifyError(error);
        setSettings((saved) => [...saved]); // puts the control back
      });
  };
  const now = Object.fromEntries(settings.map(({ name, value }) => [name, value]));
  const apart = now.envelope_style === "fold-up" ? [...SHOWN_APART, "envelope_size"] : SHOWN_APART;
  const [front, back] = [now.offset, now.back_offset] as [Shift, Shift];
  const isMoved = [front, back].flat().some(Boolean);
  return (
    <section class="settings" aria-label="Your printer and stock">
      <div>
        <h2 class="rule-heading">Your printer and stock</h2>
        <div class="controls">
          {settings
            .filter(({ name }) => !apart.includes(name))
            .map((setting) => (
              <Control key={setting.name} setting={setting} save={save} />
            ))}
        </div>
        {settings.length > 0 && (
          <p class="row">
            <button type="button" onClick={() => setCalibrating(true)}>
              Line up the printer
            </button>
            {isMoved && (
              <span class="muted small">
                Moved by {front.join(", ")} mm
                {back.some(Boolean) && `, and backs by ${back.join(", ")} mm`}
              </span>
            )}
          </p>
        )}
      </div>
      <div>
        <UsedLabels />
        {Number(now.skip_labels) > 0 && (
          <div class="note warning small">
            <div>
              The event remembers {counted(Number(now.skip_labels), "used label")} from before. They
              are not skipped here.
            </div>
            <button type="button" onClick={() => save({ skip_labels: "" })}>
              Forget
            </button>
          </div>
        )}
      </div>
      {isCalibrating && (
        <CalibrateDialog
          front={front}
          back={now.duplex === "off" ? undefined : back}
          onSave={save}
          onClose={() => setCalibrating(false)}
        />
      )}
    </section>
  );
}

function Control({ setting, save }: { setting: SettingView; save: Save }) {
  const { name, kind, about, choices, value, picture } = setting;
  const onChange = (typed: string | string[]) => save({ [name]: typed });
  if (picture) return <Pictured name={name} stock={picture} onChoose={onChange} />;
  if (kind === "pages")
    return <PacketPages choices={choices} chosen={value as string[]} onChange={onChange} />;
  if (kind === "files") return <WantedFiles setting={setting} onChange={onChange} />;
  if (kind === "flag") {
    return (
      <label class="flag">
        <input
          type="checkbox"
          checked={Boolean(value)}
          onChange={(event) => onChange(event.currentTarget.checked ? "true" : "")}
        />
        <span>
          {titleOf(name)} <span class="muted small">{about}</span>
        </span>
      </label>
    );
  }
  const text = [value ?? ""].flat().join(", ");
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it holds one of the two
    <label class="field" title={about}>
      <span>{titleOf(name)}</span>
      {kind === "choice" ? (
        <select value={text} onChange={(event) => onChange(event.currentTarget.value)}>
          {choices.map((choice) => (
            <option key={choice} value={choice}>
              {titleOf(`${name}/${choice}`)}
            </option>
          ))}
        </select>
      ) : (
        <input
          key={text}
          defaultValue={text}
          placeholder={about}
          onChange={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </label>
  );
}

function Pictured(props: { name: string; stock: StockView; onChoose: (value: string) => void }) {
  const { name, stock, onChoose } = props;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="pictured" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <StockPicture stock={stock} />
        <span>
          <span class="muted">{titleOf(name)}:</span> <b>{stock.name}</b>{" "}
          <span class="muted small about">{stock.about}</span>
        </span>
      </button>
      {isOpen && (
        <StockDialog
          setting={name}
          title={titleOf(name)}
          chosen={stock}
          onChoose={onChoose}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
