import type { FighterTap, NightFight, NightFighter, RulingTap, SuitName } from "../frame/api-types";
import { tap } from "./connection";
import { Chip } from "./parts";

const SUITS: [SuitName, string][] = [
  ["clubs", "♣"],
  ["spades", "♠"],
  ["hearts", "♥"],
  ["diamonds", "♦"],
];
const LARGEST = 100_000;

/** Each of a fighter's numbers, for the storyteller to correct. */
export function Overrule({ fighter, fight }: { fighter: NightFighter; fight: NightFight }) {
  const { key, name, suit, down, spades_first } = fighter;
  const set = (words: string, fields: Partial<FighterTap>) =>
    tap(`${name} ${words}`, { ...fields, kind: "fighter", fighter: key });
  const outcome = fight.coming.find((one) => one.key === key);
  const rule = (number: RulingTap["number"], value: number | null) =>
    tap(`Round ${fight.round}: the ${number} on ${name} ruled ${value ?? "by the rules"}`, {
      kind: "ruling",
      fight: fight.id,
      round: fight.round,
      target: key,
      number,
      value,
    });
  const withdraw = () => {
    if (fighter.ruled_power !== null) rule("power", null);
    if (fighter.ruled_wounds !== null) rule("wounds", null);
  };
  const move = () =>
    fighter.escaped
      ? tap(`${name} comes back`, { kind: "join", fight: fight.id, who: [key] })
      : tap(`${name} is taken out of the fight`, { kind: "leave", fight: fight.id, fighter: key });
  return (
    <>
      <div class="numbers">
        {SUITS.map(([each, sign]) => (
          <NumberField
            key={each}
            label={`${sign} in hand`}
            value={fighter.hand[each] ?? 0}
            onChange={(n) => set(`holds ${n}${sign}`, { hand: { [each]: n } })}
          />
        ))}
        <NumberField
          label="Power"
          value={fighter.power}
          onChange={(n) => set(`has Power ${n}`, { powers: { [suit]: n } })}
        />
        <NumberField
          label="Toughness"
          least={1}
          value={fighter.toughness}
          onChange={(n) => set(`has Toughness ${n}`, { toughness: n })}
        />
      </div>
      <h3>Attacks with</h3>
      <div class="chips">
        {SUITS.map(([each, sign]) => (
          <Chip
            key={each}
            isOn={each === suit}
            label={each}
            onTap={() => set(`attacks with ${sign}`, { suit: each })}
          >
            {sign}
          </Chip>
        ))}
      </div>
      {!down && !fighter.escaped && (
        <>
          <h3>This round only</h3>
          <div class="numbers">
            <NumberField
              label="Power on them"
              value={outcome?.power ?? 0}
              onChange={(n) => rule("power", n)}
            />
            <NumberField
              label="Wounds"
              value={outcome?.wounds ?? 0}
              onChange={(n) => rule("wounds", n)}
            />
          </div>
        </>
      )}
      <div class="chips">
        {(fighter.ruled_power ?? fighter.ruled_wounds) !== null && (
          <button type="button" class="chip" onClick={withdraw}>
            Back to the rules
          </button>
        )}
        <Chip
          isOn={spades_first}
          onTap={() =>
            set(`pays ♠ ${spades_first ? "last" : "first"}`, { spades_first: !spades_first })
          }
        >
          Pays ♠ first
        </Chip>
        <Chip
          isOn={down}
          onTap={() => set(down ? "is restored" : "is incapacitated", { down: !down })}
        >
          Incapacitated
        </Chip>
        <button type="button" class="chip" onClick={move}>
          {fighter.escaped ? "Comes back" : "Not in this fight"}
        </button>
      </div>
      {!down && !fighter.escaped && <h3>Points at</h3>}
    </>
  );
}

interface NumberProps {
  label: string;
  value: number;
  least?: number;
  onChange: (value: number) => void;
}

/** A list to pick from, since a phone shows that as one wheel or menu, and needs no keyboard. */
function NumberField({ label, value, least = 0, onChange }: NumberProps) {
  const most = Math.min(Math.max(value + 20, 40), 200);
  const values = new Set([...Array.from({ length: most + 1 - least }, (_, n) => n + least), value]);
  const choose = (list: HTMLSelectElement) => {
    const typed = list.value || (prompt(label, String(value)) ?? "").trim();
    list.value = String(value); // until the laptop has saved it
    if (/^\d+$/.test(typed)) onChange(Math.min(Math.max(Number(typed), least), LARGEST));
  };
  return (
    <label>
      <small>{label}</small>
      <select
        aria-label={label}
        value={String(value)}
        onChange={(event) => choose(event.currentTarget)}
      >
        {[...values].map((n) => (
          <option key={n} value={String(n)}>
            {n}
          </option>
        ))}
        <option value="">Another number…</option>
      </select>
    </label>
  );
}
