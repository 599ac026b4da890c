import "./play.css";
import { eventState, hasErrors, useLive } from "frame";
import type { ComponentChildren } from "preact";
import { balanceOf, Said, To } from "./balance";
import { Bids } from "./bids";
import { Fights } from "./fights";
import { Markers } from "./markers";
import { costlyAbsences, NoShows } from "./no-shows";
import { Openers } from "./openers";
import { Supply } from "./supply";
import { Contacts, Plots } from "./ties";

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
        open the envelopes, and what a no-show would cost.
      </p>
    );
  }
  const hasCards = [...balance.people.values()].some((person) => person.hand);
  const { evening, signs, no_shows } = balance.said;
  return (
    <div class="play-screen">
      <h1>Will it play?</h1>
      {hasErrors.value && (
        <p class="note warning">
          The event has errors, so these findings may change once it is mended.
        </p>
      )}
      <div class="verdicts">
        {balance.headlines.map(({ lines, ...headline }) => (
          <Verdict key={headline.to} {...headline}>
            <Said lines={lines} kind="" />
          </Verdict>
        ))}
      </div>
      {hasCards && (
        <Part id="supply" title="Cards held, and cards that envelopes ask for">
          <Supply balance={balance} />
        </Part>
      )}
      {(hasCards || evening) && (
        <Part id="openers" title="Who can open what">
          {!envelopes.length ? (
            <NoneYet section="envelopes" />
          ) : hasCards ? (
            <Openers balance={balance} />
          ) : (
            <>
              <Said lines={evening?.bullets} kind="note error" />
              <Said
                lines={evening?.paragraphs.slice(evening.bullets.length ? 1 : 0)}
                kind="remark"
              />
            </>
          )}
        </Part>
      )}
      {signs && (
        <Part id="markers" title="Challenge markers">
          <Markers balance={balance} />
        </Part>
      )}
      {(hasCards || encounters.length > 0) && (
        <Part id="fights" title="The fights">
          {encounters.length ? <Fights balance={balance} /> : <NoneYet section="encounters" />}
        </Part>
      )}
      {(no_shows || costlyAbsences(balance).length > 0) && (
        <Part id="no-shows" title="If one player does not come">
          <NoShows balance={balance} />
        </Part>
      )}
      <Part id="plots" title="Who is in which plot">
        {balance.ties.plots.length ? <Plots balance={balance} /> : <NoneYet section="plots" />}
      </Part>
      <Part id="contacts" title="Who knows whom">
        <Contacts ties={balance.ties} />
      </Part>
      {hasCards && (
        <Part id="bids" title="How high each can bid">
          <Bids balance={balance} />
        </Part>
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
