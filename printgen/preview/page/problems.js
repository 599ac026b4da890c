import { byId, counted, make, write } from "/common.js";

const panel = byId("problems");
const tally = byId("tally");
let listed = "";
let errorsBefore = 0;
let wanted = null; // until the reader says

export function showProblems({ errors, warnings, problems, busy, made }) {
  const counts = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")];
  write(tally, counts.filter(Boolean).join(", ") || "No problems");
  tally.className = errors ? "error" : warnings ? "warning" : "";
  tally.hidden = busy && !made && !errors;
  tally.disabled = !problems.length;
  if (errors && !errorsBefore) wanted = null;
  errorsBefore = errors;
  const text = JSON.stringify(problems);
  if (text !== listed) panel.firstChild.replaceChildren(...problems.map(item));
  listed = text;
  const more = errors + warnings - problems.length;
  write(byId("more"), more ? `And ${more} more, which printgen check lists.` : "");
  place();
}

export function toggleProblems() {
  wanted = panel.hidden;
  place();
  if (!panel.hidden) panel.focus();
}

function place() {
  panel.hidden = tally.disabled || wanted === false;
  tally.ariaExpanded = String(!panel.hidden);
}

function item({ severity, code, message, place, quote, hint, details }) {
  return make(
    "li",
    severity,
    make("p", "kind", make("b", "", severity), code),
    make("p", "message", ...withCode(message)),
    place && make("p", "place", place),
    quote && make("pre", "", quote[0], make("mark", "", quote[1] || " "), quote[2]),
    hint && make("p", "hint", make("b", "", "Hint: "), ...withCode(hint)),
    details && make("details", "", make("summary", "", "Details"), make("pre", "", details)),
  );
}

/** Messages put what the author typed between backticks. */
function withCode(text) {
  return text.split(/`([^`\n]+)`/).map((part, n) => (n % 2 ? make("code", "", part) : part));
}

tally.addEventListener("click", toggleProblems);
