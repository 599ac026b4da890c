import { useEffect, useState } from "preact/hooks";
import type { BookClock, BookCue } from "../frame/api-types";
import { tap } from "./connection";
import { Chip, Html, type Known, TickRow } from "./parts";

const DAY = 24 * 60;
const SOON = 180; // minutes, beyond which a time is more likely a rehearsal's than tonight's

/** The schedule, the cues and the clocks. */
export function Now({ book, night }: Known) {
  const timed = book.schedule.filter((cue) => cue.is_timed);
  const untimed = book.schedule.filter((cue) => !cue.is_timed);
  const next = timed.find((cue) => !night.cues[cue.id]);
  const row = (cue: BookCue) => <Cue key={cue.id} cue={cue} done={night.cues[cue.id]} />;
  const done = timed.filter((cue) => night.cues[cue.id]);
  const later = timed.filter((cue) => cue !== next && !night.cues[cue.id]);
  return (
    <>
      <h1>{next ? <Next cue={next} /> : timed.length ? "The schedule is done" : "No schedule"}</h1>
      {next && <div class="next">{row(next)}</div>}
      {book.clocks.length > 0 && <h2>Clocks</h2>}
      {book.clocks.map((clock) => (
        <Clock key={clock.id} clock={clock} filled={night.clocks[clock.id] ?? clock.filled} />
      ))}
      {untimed.length > 0 && <h2>When it happens</h2>}
      {untimed.map(row)}
      {later.length > 0 && <h2>Later</h2>}
      {later.map(row)}
      {done.length > 0 && <h2>Done</h2>}
      {done.map(row)}
    </>
  );
}

function Next({ cue }: { cue: BookCue }) {
  const [now, setNow] = useState(new Date());
  useEffect(() => {
    const timer = setInterval(() => setNow(new Date()), 5000);
    return () => clearInterval(timer);
  }, []);
  if (cue.minutes === null) return <>Next</>;
  const ahead = cue.minutes - now.getHours() * 60 - now.getMinutes();
  const wait = ((ahead + 1.5 * DAY) % DAY) - DAY / 2;
  if (Math.abs(wait) > SOON) return <>Next</>;
  return <>{wait > 0 ? `Next, in ${wait} min` : wait ? `Due ${-wait} min ago` : "Due now"}</>;
}

function Cue({ cue, done }: { cue: BookCue; done?: string }) {
  const words = `${done ? "Not done" : "Done"}: ${cue.time} ${cue.words}`;
  return (
    <TickRow isOn={!!done} onTap={() => tap(words, { kind: "cue", cue: cue.id, done: !done })}>
      <b>{cue.time}</b>{" "}
      <small>{[cue.place, done && `done at ${done}`].filter(Boolean).join(" · ")}</small>
      <Html html={cue.html} />
    </TickRow>
  );
}

function Clock({ clock, filled }: { clock: BookClock; filled: number }) {
  const fill = (count: number) =>
    tap(`${clock.name}: ${count} of ${clock.segments}`, {
      kind: "clock",
      clock: clock.id,
      filled: count,
    });
  return (
    <section class="card" aria-label={clock.name}>
      <details>
        <summary>
          <b>{clock.name}</b> <small>{`${filled} of ${clock.segments}`}</small>
        </summary>
        <Html html={clock.html} />
      </details>
      <div class="chips segments">
        {Array.from({ length: clock.segments }, (_, n) => n + 1).map((n) => (
          <Chip key={n} isOn={n <= filled} onTap={() => fill(n === filled ? n - 1 : n)}>
            {n}
          </Chip>
        ))}
      </div>
    </section>
  );
}
