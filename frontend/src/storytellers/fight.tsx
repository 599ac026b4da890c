// No rule is written here: the laptop works out each round.
import { useEffect, useState } from "preact/hooks";
import type { FighterOutcome, NightFight, NightFighter } from "../frame/api-types";
import { matchScore } from "../frame/search";
import { counted } from "../frame/text";
import { tap, unsaved } from "./connection";
import { Overrule } from "./overrule";
import { Chip, Filter, type Known, link, place } from "./parts";

const FEW = 12; // of the people who could join, beyond which a search is offered

const isStanding = (one: NightFighter) => !one.down && !one.escaped;

export function Fights(known: Known) {
  const { book, night } = known;
  const nameOf = (id: string) =>
    book.encounters.find((one) => one.id === id)?.name ?? `Fight ${id.replace("#", "")}`;
  const open = night.fights.find((one) => one.id === place.value[1]);
  if (open) return <Fight key={open.id} fight={open} name={nameOf(open.id)} {...known} />;

  const ids = new Set([...book.encounters, ...night.fights].map((one) => one.id));
  let number = 1;
  while (ids.has(`#${number}`)) number += 1;
  const choice = (id: string, label: string) => {
    const fight = night.fights.find((one) => one.id === id);
    const start = () => fight || tap(`${nameOf(id)} starts`, { kind: "join", fight: id });
    return (
      <a key={id} class="result" href={link("fight", id)} onClick={start}>
        <b>{label}</b> <small>{fight ? `Round ${fight.round}` : "Start"}</small>
      </a>
    );
  };
  return (
    <>
      <h1>Fights</h1>
      {[...ids].map((id) => choice(id, nameOf(id)))}
      {choice(`#${number}`, "Another fight")}
    </>
  );
}

function Fight({ fight, name, ...known }: Known & { fight: NightFight; name: string }) {
  const { id, round, fighters } = fight;
  const standing = fighters.filter(isStanding);
  useEffect(() => {
    scrollTo(0, 0); // to where the last round's result is
  }, [round]);
  const point = (words: string, pairs: string[][]) =>
    tap(`Round ${round}: ${words}`, {
      kind: "point",
      fight: id,
      round,
      targets: Object.fromEntries(pairs),
    });
  const hunters = standing.filter((one) => !one.is_ka);
  const again = standing.filter((one) => one.last_target);
  const isPointed = standing.some((one) => one.target) || fight.coming.length > 0;
  const idle = standing.filter((one) => !one.target).map((one) => one.name);
  const end = () => tap(`${name}: round ${round} ends`, { kind: "round", fight: id, round });
  return (
    <>
      <h1>
        {name} <small>{`Round ${round}`}</small>
      </h1>
      {round > 1 && <Outcomes title={`Round ${round - 1} ended`} outcomes={fight.last} />}
      <div class="chips">
        {again.length > 0 && (
          <button
            type="button"
            class="chip"
            onClick={() =>
              point(
                "all point as before",
                again.map((one) => [one.key, one.last_target]),
              )
            }
          >
            As last round
          </button>
        )}
        {hunters.length > 2 &&
          standing
            .filter((one) => one.is_ka)
            .map((ka) => (
              <button
                key={ka.key}
                type="button"
                class="chip"
                onClick={() =>
                  point(
                    `all point at ${ka.name}`,
                    hunters.map((one) => [one.key, ka.key]),
                  )
                }
              >
                {`All at ${ka.name}`}
              </button>
            ))}
      </div>
      {fighters.map((one) => (
        <Fighter
          key={one.key}
          fighter={one}
          fight={fight}
          onPoint={(target) =>
            point(
              `${one.name} points at ${target === one ? "themselves" : (target?.name ?? "nobody")}`,
              [[one.key, target?.key ?? ""]],
            )
          }
        />
      ))}
      <Joiners fight={fight} {...known} />
      {isPointed && (
        <>
          <Outcomes title="If the round ends now" outcomes={fight.coming} />
          {idle.length > 0 && (
            <p class="quiet">{`Not pointing, and staying in: ${idle.join(", ")}.`}</p>
          )}
          <button
            type="button"
            class="main"
            disabled={unsaved.value.some((one) => !one.refusal)}
            onClick={end}
          >
            {`End round ${round}`}
          </button>
        </>
      )}
    </>
  );
}

interface FighterProps {
  fighter: NightFighter;
  fight: NightFight;
  onPoint: (target: NightFighter | null) => void;
}

function Fighter({ fighter, fight, onPoint }: FighterProps) {
  const [isOpen, setOpen] = useState(false);
  const [showsAll, setShowsAll] = useState(false);
  const others = fight.fighters.filter((one) => one !== fighter && isStanding(one));
  const foes = others.filter((one) => one.is_ka !== fighter.is_ka || one.key === fighter.target);
  const hasFoes = others.some((one) => one.is_ka !== fighter.is_ka);
  const offered = showsAll || !hasFoes ? others : foes;
  const chip = (target: NightFighter, label: string) => {
    const isOn = fighter.target === target.key;
    return (
      <Chip key={target.key} isOn={isOn} onTap={() => onPoint(isOn ? null : target)}>
        {label}
      </Chip>
    );
  };
  const numbers = `${fighter.cards || "No cards"} · Power\u00a0${fighter.power} · Toughness\u00a0${fighter.toughness}`;
  return (
    <section class={isStanding(fighter) ? "card" : "card done"} aria-label={fighter.name}>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <b class={fighter.is_ka ? "ka" : ""}>{fighter.name}</b>{" "}
          <small>{fighter.down ? "Incapacitated" : fighter.escaped ? "Escaped" : numbers}</small>
        </summary>
        {isOpen && <Overrule fighter={fighter} fight={fight} />}
      </details>
      {isStanding(fighter) && (
        <fieldset class="chips" aria-label={`${fighter.name} points at`}>
          {offered.map((one) => chip(one, one.name))}
          {chip(fighter, "Self")}
          {offered.length < others.length && (
            <button
              type="button"
              class="chip"
              aria-label="Their own side"
              onClick={() => setShowsAll(true)}
            >
              …
            </button>
          )}
        </fieldset>
      )}
    </section>
  );
}

function Joiners({ fight, book, night }: Known & { fight: NightFight }) {
  const [query, setQuery] = useState("");
  const isIn = (key: string) => fight.fighters.some((one) => one.key === key);
  const people = book.people.filter(
    (one) => one.fights && !isIn(one.key) && night.door[one.key] !== "absent",
  );
  const all = [...book.ka.map(({ id, name }) => ({ key: `ka/${id}`, name })), ...people];
  return (
    <details class="card" open={fight.fighters.length < 2 || undefined}>
      <summary>Bring someone in</summary>
      {all.length > FEW && <Filter label="A name" value={query} onChange={setQuery} />}
      <div class="chips">
        {all
          .filter(({ name }) => matchScore(query, name))
          .map(({ key, name }) => (
            <button
              key={key}
              type="button"
              class="chip"
              onClick={() =>
                tap(`${name} joins the fight`, { kind: "join", fight: fight.id, who: [key] })
              }
            >
              {name}
            </button>
          ))}
      </div>
    </details>
  );
}

function Outcomes({ title, outcomes }: { title: string; outcomes: FighterOutcome[] }) {
  return (
    <section class="card outcomes" aria-label={title}>
      <h3>{title}</h3>
      <small>Each attacker discards one card first.</small>
      {outcomes.map((one) => (
        <p key={one.key} class={one.falls ? "falls" : ""}>
          <b>{one.name}</b> {told(one)}
        </p>
      ))}
    </section>
  );
}

function told(one: FighterOutcome): string {
  const struck = one.power === null ? "takes" : `is struck with Power ${one.power}, for`;
  const wounds = `${struck} ${one.wounds ? counted(one.wounds, "wound") : "no wound"}.`;
  return [
    one.escapes && "may take a fair escape.",
    one.is_held && "cannot escape, and",
    one.cannot_pay && "has no card to attack with.",
    one.power !== null || one.wounds > 0 ? wounds : one.is_held && "is not hurt.",
    one.falls && "Cannot pay: incapacitated, and discards the whole hand.",
    !one.falls && one.discards && `Discards ${one.discards}, leaving ${one.hand || "no cards"}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
