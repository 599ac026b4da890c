// The HTML that Word, Google Docs and web pages put on the clipboard, as Markdown.
import { type Letter, markdownOf, styled } from "./letters";
import { BOLD, ITALIC, PATH } from "./scan";

declare const trustedTypes:
  | { createPolicy(name: string, rules: object): { createHTML(html: string): string } }
  | undefined;

// What is parsed is only read, and never joins the page.
const rules = { createHTML: (html: string) => html };
const policy =
  typeof trustedTypes === "undefined" ? rules : trustedTypes.createPolicy("paste", rules);

const BLOCK = /^(P|DIV|H[1-6]|LI|UL|OL|BLOCKQUOTE|PRE|D[DT]|SECTION|ARTICLE|FIGCAPTION|TABLE|HR)$/;
const UNSEEN =
  /display:none|mso-hide:all|mso-list:ignore|mso-(special-character|element):comment(;|-list|$)/;

/** Text in which no sign is taken for a mark. */
function escaped(text: string): string {
  const signs = new RegExp(`(${PATH.source})|[*_|]|\\[(?=\\[)|(?<=\\])\\(`, "g");
  return text.replace(signs, (sign, path) => path ?? `\\${sign}`);
}

/** The same for signs that count only at the start of a line. */
function escapedStarts(text: string): string {
  return text.replace(/^ *(\d+(?=[.)] )|(?=[#>]|[-+] |[-=]+ *$))/gm, "$1\\");
}

interface Block {
  sign: string;
  text: string;
}

export interface Pasted {
  markdown: string;
  /** What it had that cannot be kept. */
  lost: Set<"picture" | "strike">;
}

export function fromHtml(html: string): Pasted {
  const sheet = [...html.matchAll(/<style[^>]*>([\s\S]*?)<\/style>/gi)].map((found) => found[1]);
  const classes = [...sheet.join("").matchAll(/\.([\w-]+)\s*\{([^}]*)\}/g)];
  // The page's content policy would refuse to read styles under their own name.
  const bare = html
    .replace(/<style[\s\S]*?<\/style>|<(link|base|meta)\b[^>]*>/gi, "")
    .replace(/<[a-z][^>]*>/gi, (tag) => tag.replace(/\sstyle\s*=/gi, " data-css="));
  const { body } = new DOMParser().parseFromString(policy.createHTML(bare), "text/html");
  const reader = new Reader(new Map(classes.map(([, name = "", css = ""]) => [name, css])));
  return { markdown: reader.markdown(body), lost: reader.lost };
}

class Reader {
  lost: Pasted["lost"] = new Set();
  private blocks: Block[] = [];
  private letters: Letter[] = [];
  private sign = "";

  constructor(private classes: Map<string, string>) {}

  markdown(root: Element): string {
    for (const child of root.childNodes) this.read(child, 0);
    this.endBlock();
    const isItem = (block?: Block) => /^ *[-\d]/.test(block?.sign ?? "");
    const gap = (n: number) =>
      isItem(this.blocks[n - 1]) && isItem(this.blocks[n]) ? "\n" : "\n\n";
    return this.blocks.map(({ sign, text }, n) => (n ? gap(n) : "") + sign + text).join("");
  }

  private css(element: Element): string {
    const named = [...element.classList].map((name) => this.classes.get(name));
    const css = [element.getAttribute("data-css"), ...named].filter(Boolean).join(";");
    return css.replace(/\s/g, "").toLowerCase();
  }

  private read(node: Node, style: number, keepsLines = false): void {
    if (node instanceof Text) {
      const text = keepsLines ? node.data : node.data.replace(/\s+/g, " ");
      this.letters = this.letters.concat(styled(escaped(text), style));
    }
    if (!(node instanceof Element)) return;
    const [tag, css] = [node.tagName, this.css(node)];
    if (UNSEEN.test(css) || /^(SCRIPT|TITLE|XML|DEL)$/.test(tag)) return;
    if (node.classList.contains("MsoCommentReference")) return;
    if (tag === "IMG") this.lost.add("picture");
    if (/^(S|STRIKE)$/.test(tag) || css.includes("line-through")) this.lost.add("strike");
    if (tag === "BR") this.letters.push({ sign: "\n", style: 0 });
    if (BLOCK.test(tag)) this.endBlock();
    if (tag === "HR") this.blocks.push({ sign: "", text: "---" });
    if (node instanceof HTMLTableElement && this.readTable(node)) return;
    if (BLOCK.test(tag)) this.sign = signOf(node, css) || this.sign;
    const keeps = keepsLines || tag === "PRE" || css.includes("white-space:pre");
    for (const child of node.childNodes) this.read(child, styleOf(tag, css, style), keeps);
    if (BLOCK.test(tag) || /^T[DH]$/.test(tag)) {
      this.endBlock();
      this.sign = "";
    }
  }

  /** A table of one row or column only frames its text, and is read as paragraphs. */
  private readTable(table: HTMLTableElement): boolean {
    const width = Math.max(...[...table.rows].map((row) => row.cells.length));
    if (width < 2 || table.rows.length < 2) return false;
    const words = (cell?: Element) => {
      const reader = Object.assign(new Reader(this.classes), { lost: this.lost });
      return cell ? reader.markdown(cell).replace(/\s+/g, " ") : "";
    };
    const rows = [...table.rows].map(
      ({ cells }) => `| ${Array.from({ length: width }, (_, n) => words(cells[n])).join(" | ")} |`,
    );
    rows.splice(1, 0, `${"|---".repeat(width)}|`);
    this.blocks.push({ sign: "", text: rows.join("\n") });
    return true;
  }

  private endBlock(): void {
    const isHeading = this.sign.startsWith("#");
    const isRepeat = ({ sign }: Letter, n: number) =>
      sign === " " && this.letters[n - 1]?.sign === " ";
    const letters = this.letters
      .filter((letter, n) => !isRepeat(letter, n))
      .map(({ sign, style }) => ({ sign, style: isHeading ? style & ~BOLD : style }));
    this.letters = [];
    const text = markdownOf(escapedLetters(letters)).text.trim();
    if (!text) return;
    const lineBreak = isHeading ? " " : this.sign === "> " ? "\n> " : "  \n";
    const paragraphs = this.sign ? [text] : text.split(/\s*\n\s*\n\s*/);
    for (const each of paragraphs) {
      this.blocks.push({ sign: this.sign, text: each.replace(/\s*\n\s*/g, lineBreak) });
    }
  }
}

/** `escapedStarts`, for styled letters. */
function escapedLetters(letters: Letter[]): Letter[] {
  const lines = letters.map(({ sign }) => sign).join("");
  let at = 0;
  const safe = lines.replace(/^( *)(.*)/gm, (_, gap, words) => gap + escapedStarts(words));
  return safe.split("").map((sign) => ({
    sign,
    style: letters[sign === lines[at] ? at++ : at]?.style ?? 0,
  }));
}

/** Docs wraps all that it copies in a `<b>` whose weight is normal, so styles win over tags. */
function styleOf(tag: string, css: string, outer: number): number {
  const weight = /(?:^|;)font-weight:(\w+)/.exec(css)?.[1];
  const slant = /(?:^|;)font-style:(\w+)/.exec(css)?.[1];
  const isBold = weight ? /bold|[6-9]00/.test(weight) : outer & BOLD || /^(B|STRONG)$/.test(tag);
  const isItalic = slant ? slant !== "normal" : outer & ITALIC || /^(I|EM|CITE)$/.test(tag);
  return (isBold ? BOLD : 0) | (isItalic ? ITALIC : 0);
}

/** What starts the first line of a block. */
function signOf(block: Element, css: string): string {
  const indent = (level: unknown) => "    ".repeat(Math.min(Math.max(Number(level) - 1, 0), 5));
  if (block.tagName === "H1" || block.classList.contains("MsoTitle")) return "# ";
  if (/^H\d$/.test(block.tagName)) return "## ";
  if (block.tagName === "LI") {
    const list = block.parentElement;
    let depth = 0;
    for (let up = list; up; up = up.parentElement) depth += Number(/^[OU]L$/.test(up.tagName));
    const items = [...(list?.children ?? [])].filter((each) => each.tagName === "LI");
    const number = list instanceof HTMLOListElement && list.start + items.indexOf(block);
    return indent(block.getAttribute("aria-level") ?? depth) + (number ? `${number}. ` : "- ");
  }
  // Word writes each item as a paragraph, with its bullet or number in a span to be ignored.
  const level = /mso-list:l\d+level(\d)/.exec(css)?.[1];
  if (!level) return block.closest("blockquote") && !block.closest("li") ? "> " : "";
  const marker = block.querySelector('[data-css*="Ignore" i]')?.textContent?.trim() ?? "";
  if (/^\d{1,3}[.)]$/.test(marker)) return `${indent(level)}${marker} `;
  // Markdown cannot count in letters, and the text may refer to "b)".
  return `${indent(level)}- ${/^\(?[\w.]+[.)\d]$/.test(marker) ? `${escapedStarts(`${marker} `)}` : ""}`;
}
