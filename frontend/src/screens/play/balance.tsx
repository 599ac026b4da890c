// What the server says of the event's balance, and the links from it to entries.
import { type BalanceView, keyLink, type SectionWords, writeLink } from "frame";
import { type ComponentChildren, Fragment } from "preact";

/** Runs of text, each bold or not, and with the key of any entry that it names. */
export type Line = SectionWords["bullets"][number];

export type Balance = ReturnType<typeof balanceOf>;

export function balanceOf(answer: BalanceView) {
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
            {line.map(([text, bold, key], n) => {
              const words = key ? <a href={keyLink(key)}>{text}</a> : text;
              return <Fragment key={n}>{bold ? <strong>{words}</strong> : words}</Fragment>;
            })}
          </span>
        </p>
      ))}
    </>
  );
}
