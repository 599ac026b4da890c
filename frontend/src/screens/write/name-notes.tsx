// Notes on names that would not follow a change: those typed out, and those that the cast overrules.
import {
  counted,
  type EntryView,
  type FormerNamePlace,
  get,
  keyLink,
  listed,
  useInTurn,
} from "frame";
import { useEffect, useState } from "preact/hooks";
import { act } from "./actions";
import { labelOf, outline, titleOf } from "./store";

export function TypedOut({ entry, field }: { entry: EntryView; field: string }) {
  const found = entry.typed_out[field];
  if (!found) return null;
  const names = [...new Set(found.quotes.map(([, name]) => `“${name}”`))];
  const mend = () =>
    act("write/set", {
      key: entry.key,
      values: { [field]: found.value },
      was: { [field]: entry.values[field] ?? "" },
    });
  return (
    <div class="note typed-out">
      <p>
        {listed(names)} {names[1] ? "are" : "is"} typed out, and will not follow a new name.
      </p>
      <button type="button" class="quiet fix" onClick={mend}>
        {names[1] ? "Make them mentions" : "Make it a mention"}
      </button>
    </div>
  );
}

/** Where a name that this person had is still typed out, with a tick for each place to change. */
export function FormerName({ entry }: { entry: EntryView }) {
  const [places, setPlaces] = useState<FormerNamePlace[]>([]);
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const look = useInTurn(async () => {
    const hasOldName = entry.values.formerly || entry.recast.name;
    setPlaces(hasOldName ? await get("write/former-name", { key: entry.key }) : []);
  });
  useEffect(look, [outline.value]);
  if (!places.length) return null;
  const idOf = (place: FormerNamePlace) => [place.key, place.field, ...place.quote].join("\n");
  const isTicked = (place: FormerNamePlace) =>
    !place.locked_in && (ticks[idOf(place)] ?? place.is_likely);
  const ticked = places.filter(isTicked);
  const change = () =>
    act("write/former-name", {
      key: entry.key,
      places: ticked.map(({ key, field, number }) => [key, field, number]),
    });
  return (
    <div class="note warning former-name" role="status">
      <div>
        <p>
          <b>An old name is still typed out in {counted(places.length, "place")}.</b>
        </p>
        <ul>
          {places.map((place, n) => (
            <li key={n}>
              <input
                type="checkbox"
                aria-label={`Change ${place.quote[1]} in ${titleOf(place)}`}
                checked={isTicked(place)}
                disabled={Boolean(place.locked_in)}
                onChange={() => setTicks({ ...ticks, [idOf(place)]: !isTicked(place) })}
              />{" "}
              <a href={keyLink(place.key, { field: place.field, find: place.quote[1] })}>
                {titleOf(place)}
              </a>
              : …{place.quote[0]}
              <mark>{place.quote[1]}</mark>
              {place.quote[2]}…{place.locked_in && ` (change it in ${place.locked_in})`}
            </li>
          ))}
        </ul>
      </div>
      <button type="button" class="quiet fix" disabled={!ticked.length} onClick={change}>
        Change those that are ticked
      </button>
    </div>
  );
}

export function Recast({ entry, field }: { entry: EntryView; field: string }) {
  const said = entry.recast[field];
  if (!said || said.value === entry.values[field]) return null;
  return (
    <p class="small muted recast">
      {labelOf(entry.section, field)} is printed as <b>{said.value}</b>, from{" "}
      <a href={keyLink(said.key, { field })}>the cast</a>.
    </p>
  );
}
