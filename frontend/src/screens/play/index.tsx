import "./play.css";
import { counted, eventState, hasErrors, useLive } from "frame";
import type { ComponentChildren } from "preact";
import { type Balance, balanceOf, Said, To } from "./balance";
import { Bids } from "./bids";
import { Fights } from "./fights";
import { Markers } from "./markers";
import { costlyAbsences, NoShows } from "./no-shows";
import { Openers } from "./openers";
import { Supply } from "./supply";
import { Contacts, looseEnds, Plots } from "./ties";

export default function Play() {
  const answer = useLive("balance");
  if (!answer) {
    const isStuck = hasErrors.value && !eventState.value.busy;
    return <p class="empty">{isStuck ? "Mend the errors first." : "Working it out…"}</p>;
  }
  const balance = balanceOf(answer);
  const { envelopes, encounters } = balance.analysis;
  if (!balance.people.size) {
    return (
      <p class="empty">
        Once the event has <To section="characters">characters</To>, this shows whether they can
        open the envelopes and win the fights.
      </p>
    );
  }
  if (![...balance.people.values()].some((person) => person.hand)) {
    return (
      <div class="play-screen">
        <h1>Will it play?</h1>
        <p class="muted">Nobody holds cards, so there are no costs or fights to balance.</p>
        <Story balance={balance} />
      </div>
    );
  }
  return (
    <div class="play-screen">
      <h1>Will it play?</h1>
      {hasErrors.value && (
        <p class="note warning">
          The event has errors, so these figures may change once it is mended.
        </p>
      )}
      <Verdicts balance={balance} />
      <Part id="supply" title="Cards held, and cards that envelopes ask for">
        <Supply balance={balance} />
      </Part>
      <Part id="openers" title="Who can open what">
        {envelopes.length ? <Openers balance={balance} /> : <NoneYet section="envelopes" />}
      </Part>
      {balance.said.signs && (
        <Part id="markers" title="Challenge markers">
          <Markers balance={balance} />
        </Part>
      )}
      <Part id="fights" title="The fights">
        {encounters.length ? <Fights balance={balance} /> : <NoneYet section="encounters" />}
      </Part>
      {balance.said.no_shows && (
        <Part id="no-shows" title="If one player does not come">
          <NoShows balance={balance} />
        </Part>
      )}
      <Story balance={balance} />
      <Part id="bids" title="How high each can bid">
        <Bids balance={balance} />
      </Part>
    </div>
  );
}

function Story({ balance }: { balance: Balance }) {
  return (
    <>
      <Part id="plots" title="Who is in which plot">
        {balance.ties.plots.length ? <Plots balance={balance} /> : <NoneYet section="plots" />}
      </Part>
      <Part id="contacts" title="Who knows whom">
        <Contacts ties={balance.ties} />
      </Part>
    </>
  );
}

function Verdicts({ balance }: { balance: Balance }) {
  const { affordable, envelopes, encounters, no_shows } = balance.analysis;
  const won = encounters.filter((fight) => fight.outcomes.every((o) => o.result === "hunters"));
  const costly = costlyAbsences(balance).length;
  const cutOff = Object.values(looseEnds(balance.ties)).flat(2).length;
  const isSure =
    no_shows.every((each) => each.rest_affordable !== null) &&
    encounters.every((fight) => fight.indispensable);
  const evening = affordable ? "good" : affordable === null ? "warning" : "error";
  return (
    <div class="verdicts">
      <Verdict to="supply" title="Envelopes" tone={envelopes.length ? evening : ""}>
        <Said lines={balance.said.evening?.paragraphs.slice(0, 1)} kind="" />
      </Verdict>
      <Verdict
        to="fights"
        title="Fights"
        tone={encounters.length ? (won.length < encounters.length ? "warning" : "good") : ""}
      >
        {encounters.length ? (
          <p>
            <strong>
              The hunters win {won.length} of {counted(encounters.length, "fight")}
            </strong>{" "}
            in all four ways that each was tried.
          </p>
        ) : (
          <p>No fight is planned.</p>
        )}
      </Verdict>
      {balance.said.no_shows && (
        <Verdict to="no-shows" title="No-shows" tone={costly ? "warning" : isSure ? "good" : ""}>
          {costly ? (
            <p>
              <strong>
                {costly} of {counted(no_shows.length, "player")} would be missed,
              </strong>{" "}
              by an envelope or a fight.
            </p>
          ) : (
            <Said lines={balance.said.no_shows.paragraphs} kind="" />
          )}
        </Verdict>
      )}
      {balance.people.size > 1 && (
        <Verdict to="contacts" title="Ties" tone={cutOff ? "warning" : "good"}>
          <p>
            <strong>{cutOff ? `${counted(cutOff, "player")} cut off` : "Everyone is tied"}</strong>{" "}
            {cutOff
              ? "from the rest, with no contact or plot."
              : "to the rest, by contacts or plots."}
          </p>
        </Verdict>
      )}
    </div>
  );
}

function Verdict(props: { to: string; title: string; tone: string; children: ComponentChildren }) {
  const show = () => {
    const part = document.getElementById(props.to);
    part?.focus({ preventScroll: true });
    part?.scrollIntoView();
  };
  return (
    <div class={`verdict ${props.tone}`}>
      <button type="button" class="quiet" onClick={show}>
        {props.title}
      </button>
      {props.children}
    </div>
  );
}

function Part(props: { id: string; title: string; children: ComponentChildren }) {
  return (
    <section id={props.id} tabIndex={-1}>
      <h2 class="rule-heading">{props.title}</h2>
      {props.children}
    </section>
  );
}

function NoneYet({ section }: { section: string }) {
  return (
    <p class="muted">
      The event has no <To section={section}>{section}</To> yet.
    </p>
  );
}
