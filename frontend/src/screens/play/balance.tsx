// What the server says of the event's balance, and the links from it to entries.
import { type Cards, type Suit, writeLink } from "frame";
import { type ComponentChildren, Fragment } from "preact";

interface Person {
  section: string;
  name: string;
  short: string;
  hand?: Cards;
}

export interface Envelope {
  code: string;
  title: string;
  cost: Cards;
  solo: boolean;
  holders: string[];
  /** For a page: the id of its notebook, and of the page before. */
  notebook: string | null;
  after: string | null;
  inside: string | null;
  /** Null is the whole cast. */
  allowed: string[] | null;
}

export interface Opening {
  id: string;
  openable: boolean | null;
  alone: string[];
  smallest_team: number | null;
  indispensable: string[];
  exact: boolean;
  copies: number;
  shut_for: string[];
}

export interface Outcome {
  hands: "fresh" | "spent";
  targeting: "weakest" | "strongest";
  rounds: number;
  result: "hunters" | "ka" | "both-fall" | "stalemate";
  down: string[];
}

export interface Fight {
  id: string;
  first_round: { power: number; wounds: number };
  fewest_to_wound: Record<string, number | null>;
  indispensable: string[] | null;
  outcomes: Outcome[];
}

/** Runs of text, each bold or not. */
export type Line = [string, boolean][];

export interface Tied {
  id: string;
  section: string;
  name: string;
  short: string;
  absent: boolean;
  knows: number[];
}

/** A number is a place in `people`. No contact or plot joins one of the `circles` to another. */
export interface Ties {
  people: Tied[];
  plots: { id: string; name: string; within: number[] }[];
  circles: number[][];
}

export interface Answer {
  ties: Ties;
  analysis: {
    affordable: boolean | null;
    suits: Record<Suit, { held: number; asked: number }>;
    envelopes: Opening[];
    signs: Pick<Opening, "id" | "alone" | "smallest_team" | "exact">[];
    no_shows: { id: string; lost: string[]; rest_affordable: boolean | null }[];
    bids: Partial<Record<Suit, Record<string, number>>>;
    encounters: Fight[];
  };
  said: Record<string, { paragraphs: Line[]; bullets: Line[] } | undefined>;
  people: [string, Person][];
  envelopes: [string, Envelope][];
  signs: [string, { title: string; cost: Cards }][];
  ka: [string, { name: string; power: number; toughness: number; cards: Cards }][];
  encounters: [string, { name: string; ka: string[]; hunters: string[] }][];
}

export type Balance = ReturnType<typeof balanceOf>;

export function balanceOf(answer: Answer) {
  return {
    ...answer,
    people: new Map(answer.people),
    envelopes: new Map(answer.envelopes),
    signs: new Map(answer.signs),
    ka: new Map(answer.ka),
    encounters: new Map(answer.encounters),
  };
}

export interface Target {
  section: string;
  id?: string;
  field?: string;
}

export function hrefOf({ section, id, field }: Target): string {
  return writeLink(section, id, field);
}

export function To(props: Target & { children: ComponentChildren }) {
  return <a href={hrefOf(props)}>{props.children}</a>;
}

/** A notebook's page is written in its notebook. */
export function targetOf(balance: Balance, id: string, field = "cost") {
  const notebook = balance.envelopes.get(id)?.notebook;
  if (!notebook) return { section: "envelopes", id, field };
  return { section: "notebooks", id: notebook, field: field === "cost" ? "pages" : field };
}

export function EnvelopeLink(props: { balance: Balance; id: string; field?: string }) {
  const envelope = props.balance.envelopes.get(props.id);
  return (
    <To {...targetOf(props.balance, props.id, props.field)}>
      <span class="code">{envelope?.code}</span> {envelope?.title}
    </To>
  );
}

export function People(props: { balance: Balance; ids: string[]; most?: number }) {
  const { balance, ids, most = 12 } = props;
  const shown = ids.length > most ? ids.slice(0, most - 2) : ids;
  return (
    <>
      {shown.map((id, n) => (
        <Fragment key={id}>
          {n > 0 && ", "}
          <To section={balance.people.get(id)?.section ?? "characters"} id={id}>
            {balance.people.get(id)?.short ?? id}
          </To>
        </Fragment>
      ))}
      {shown.length < ids.length && ` and ${ids.length - shown.length} more`}
    </>
  );
}

export function Said({ lines, kind }: { lines?: Line[]; kind: string }) {
  return (
    <>
      {lines?.map((line) => (
        <p key={String(line)} class={kind}>
          <span>
            {line.map(([text, bold]) => (bold ? <strong key={text}>{text}</strong> : text))}
          </span>
        </p>
      ))}
    </>
  );
}
