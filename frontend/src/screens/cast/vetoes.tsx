// A player's vetoes in their own words, and the dialog in which those are matched.
import { type Arrangement, type BoardPlayer, Dialog, type VetoView } from "frame";
import { useState } from "preact/hooks";
import type { Send } from "./hand";

interface Props {
  player: BoardPlayer;
  casting: Arrangement;
  send: Send;
}

export function OwnWords(props: Props) {
  const [matched, setMatched] = useState<VetoView>();
  const names = new Map(props.casting.characters);
  return (
    <>
      {props.player.said.map((veto) => {
        const meant = [...veto.themes, ...veto.characters.map((id) => names.get(id))];
        return (
          <p key={veto.words} class={`small own-words ${veto.is_clear ? "" : "unclear"}`}>
            Vetoes: <q>{veto.words}</q>{" "}
            {veto.is_settled && `Taken to rule out ${meant.join(", ") || "nothing"}. `}
            {(veto.is_settled || !veto.is_clear) && (
              <button
                type="button"
                class={veto.is_clear ? "quiet" : "primary"}
                onClick={() => setMatched(veto)}
              >
                {veto.is_clear ? "Change" : "Say what it rules out"}
              </button>
            )}
          </p>
        );
      })}
      {matched && <Matching {...props} veto={matched} onClose={() => setMatched(undefined)} />}
    </>
  );
}

function Matching(props: Props & { veto: VetoView; onClose: () => void }) {
  const { player, casting, veto, onClose } = props;
  const [themes, setThemes] = useState(veto.themes);
  const [characters, setCharacters] = useState(veto.characters);
  const settle = () => {
    onClose();
    props.send("cast/settle", { words: veto.words, themes, characters });
  };
  const isNothing = themes.length + characters.length === 0;
  return (
    <Dialog title={`What does ${player.name} rule out?`} onClose={onClose} wide>
      <p class="own-words">
        <q>{veto.words}</q>
      </p>
      <p class="muted small">
        {!veto.is_settled && !isNothing && "What is ticked is only a guess. "}Your answer is
        remembered for anyone who writes these same words.
      </p>
      <Ticks
        legend="Themes"
        options={casting.themes.map((theme) => [theme, theme])}
        ticked={themes}
        onChange={setThemes}
      />
      <Ticks
        legend="Characters"
        options={casting.characters}
        ticked={characters}
        onChange={setCharacters}
      />
      <div class="actions">
        <button type="button" onClick={onClose}>
          Not now
        </button>
        <button type="button" class="primary" onClick={settle}>
          {isNothing ? "It rules out no part" : "Rule these out"}
        </button>
      </div>
    </Dialog>
  );
}

function Ticks(props: {
  legend: string;
  options: [string, string][];
  ticked: string[];
  onChange: (ticked: string[]) => void;
}) {
  const { ticked, onChange } = props;
  if (!props.options.length) return null;
  return (
    <fieldset class="ticks">
      <legend>{props.legend}</legend>
      {props.options.map(([id, name]) => (
        <label key={id}>
          <input
            type="checkbox"
            checked={ticked.includes(id)}
            onChange={({ currentTarget }) =>
              onChange(currentTarget.checked ? [...ticked, id] : ticked.filter((one) => one !== id))
            }
          />{" "}
          {name}
        </label>
      ))}
    </fieldset>
  );
}
