// Generated from the server's routes by `npm run build`. Do not edit it.

/** A form's value: a text, a list, a mapping as a list of pairs, or a record. */
export type Value = string | Value[] | {[field: string]: Value};

export type Mode = "full" | "print";
export type SuitName = "clubs" | "hearts" | "diamonds" | "spades";

export interface Api {
  get: {
    "/api/start": StartPage;
    "/api/folder": FolderListing;
    "/api/open-events": {
      [k: string]: string;
    };
    state: EventState;
    "write/form": FormsView;
    "write/outline": Outline;
    "write/entry": EntryView;
    "write/mentions": MentionPlace[];
    "write/former-name": FormerNamePlace[];
    "write/search": SearchResults;
    "write/text": StampedText;
    "write/versions": Version[];
    "write/version": EntryChange[];
    sequel: SequelOffer;
    balance: BalanceView | null;
    "cast/questions": QuestionView[];
    "cast/board": BoardView;
    "cast/unassigned": string[];
    mail: MailView;
    contents: ContentsView;
    pages: PagesView;
    print: PrintView;
    "print/settings": SettingView[];
    "print/stock": StockFound;
    tonight: TonightStatus;
  };
  post: {
    "/api/open": {
      body: Opening;
      reply: string;
    };
    "/api/open-zip": {
      body: Blob | undefined;
      reply: string;
    };
    "/api/new": {
      body: Starting;
      reply: string;
    };
    "/api/forget": {
      body: Forgetting;
      reply: null;
    };
    "/api/still-open": {
      body: Blob | undefined;
      reply: null;
    };
    "/api/quit": {
      body: Blob | undefined;
      reply: null;
    };
    run: {
      body: ChosenRun;
      reply: string;
    };
    "problems/mend": {
      body: ProblemToMend;
      reply: string;
    };
    "problems/format": {
      body: ChosenMeaning;
      reply: string[];
    };
    "review/file": {
      body: Blob | undefined;
      reply: string;
    };
    "review/event": {
      body: SourceEvent;
      reply: string;
    };
    "review/show": {
      body: Decisions;
      reply: ReviewView;
    };
    "review/take": {
      body: Decisions;
      reply: SavedView;
    };
    "review/leave": {
      body: OneArrival;
      reply: null;
    };
    "review/settle": {
      body: Blob | undefined;
      reply: Settled;
    };
    "write/former-name": {
      body: ChosenPlaces;
      reply: SavedView;
    };
    "write/set": {
      body: NewValues;
      reply: SavedView;
    };
    "write/add": {
      body: NewEntry;
      reply: SavedView;
    };
    "write/copy": {
      body: NewCopy;
      reply: SavedView;
    };
    "write/delete": {
      body: Deleting;
      reply: SavedView;
    };
    "write/several": {
      body: SeveralEntries;
      reply: SavedView;
    };
    "write/move": {
      body: NewPosition;
      reply: SavedView;
    };
    "write/undo": {
      body: Blob | undefined;
      reply: SavedView;
    };
    "write/redo": {
      body: Blob | undefined;
      reply: SavedView;
    };
    "write/text": {
      body: NewText;
      reply: StampedText;
    };
    "write/restore": {
      body: Restoring;
      reply: SavedView;
    };
    "write/upload": {
      body: Blob | undefined;
      reply: Uploaded;
    };
    "write/take-over": {
      body: OneEntry;
      reply: SavedView;
    };
    "write/take-out": {
      body: OneFile;
      reply: SavedView;
    };
    "write/open": {
      body: OneFile;
      reply: null;
    };
    sequel: {
      body: NewSequel;
      reply: string;
    };
    "write/paste": {
      body: Clipboard;
      reply: PastedView;
    };
    "write/copy-picture": {
      body: CopiedPicture;
      reply: Uploaded;
    };
    "write/fallback-font": {
      body: Blob | undefined;
      reply: Uploaded;
    };
    "write/move-words": {
      body: OneHeading;
      reply: SavedView;
    };
    "cast/signups": {
      body: Blob | undefined;
      reply: BoardView;
    };
    "cast/share": {
      body: OneRun;
      reply: BoardView;
    };
    "cast/forget": {
      body: Blob | undefined;
      reply: BoardView;
    };
    "cast/columns": {
      body: MatchedColumns;
      reply: BoardView;
    };
    "cast/settle": {
      body: MeaningOfVeto;
      reply: BoardView;
    };
    "cast/player": {
      body: NewPlayer;
      reply: BoardView;
    };
    "cast/move": {
      body: BoardAction;
      reply: BoardView;
    };
    "cast/assign": {
      body: OneRun;
      reply: null;
    };
    "mail/write": {
      body: Blob | undefined;
      reply: MailView;
    };
    "mail/wording": {
      body: Wording;
      reply: null;
    };
    "mail/address": {
      body: NewAddress;
      reply: null;
    };
    "print/build": {
      body: PrintChoices;
      reply: null;
    };
    "print/tick": {
      body: FileTick;
      reply: null;
    };
    "print/mark": {
      body: OneBuild;
      reply: null;
    };
    "print/set": {
      body: SetVerdict;
      reply: null;
    };
    "print/settings": {
      body: NewSettings;
      reply: null;
    };
    "faults/accept": {
      body: AcceptedFaults;
      reply: null;
    };
    "tonight/serve": {
      body: Switch;
      reply: TonightStatus;
    };
    "tonight/storytellers": {
      body: Switch;
      reply: TonightStatus;
    };
    "tonight/new-key": {
      body: Sure;
      reply: TonightStatus;
    };
    "tonight/afresh": {
      body: Sure;
      reply: string;
    };
  };
  refusal: RefusalReply;
  phone: {
    book: Book;
    night: NightView;
    absences: Absences;
    row: TapRow;
    tap: SentTap;
  };
}
export interface StartPage {
  recent: RecentView[];
  folder: string;
}
export interface RecentView {
  id: string;
  path: string;
  mode: Mode;
  title: string;
  found: boolean;
}
export interface FolderListing {
  path: string;
  parent: string | null;
  entries: FolderItem[];
  more: boolean;
  places: NamedPath[];
}
export interface FolderItem {
  name: string;
  path: string;
  kind: "event" | "folder" | "file" | "zip";
}
export interface NamedPath {
  name: string;
  path: string;
}
export interface EventState {
  stamp: string;
  files: string;
  pages: string;
  printed: string;
  title: string;
  run: string;
  runs: RunName[];
  busy: boolean;
  progress: number;
  printing: PrintProgress | null;
  old: boolean;
  made: string;
  errors: number;
  warnings: number;
  problems: Problem[];
  mode: Mode;
}
export interface RunName {
  id: string;
  name: string;
}
export interface PrintProgress {
  task: string;
  share: number;
}
/**
 * A problem as the browser shows it.
 *
 * In an event that is open for printing alone, it has only the first three fields.
 */
export interface Problem {
  severity: "error" | "warning";
  message: string;
  hint: string;
  code?: string;
  id?: string;
  key?: string;
  field?: string;
  fix?: string;
  copy?: string;
  may_silence?: boolean;
  place?: ProblemPlace;
  details?: string;
}
export interface ProblemPlace {
  file: string;
  line: number;
  shown: string;
  quote: [string, string, string] | null;
}
export interface FormsView {
  sections: SectionView[];
  readers: ReadersView[];
  mentionable: string[];
  most_letters: number;
}
export interface SectionView {
  name: string;
  label: string;
  noun: string;
  about: string;
  is_list: boolean;
  name_field: string;
  main_field: string;
  owner_noun: string;
  fields: FieldView[];
}
export interface FieldView {
  kind: string;
  shape: "text" | "list" | "mapping" | "record";
  choices: string[];
  limits: [number, number] | null;
  refers_to: string[];
  takes_mentions: boolean;
  item?: ControlView;
  fields?: FieldView[];
  keys?: FieldView[];
  name: string;
  label: string;
  help: string;
  readers: string;
  required: boolean;
  default: string;
}
export interface ControlView {
  kind: string;
  shape: "text" | "list" | "mapping" | "record";
  choices: string[];
  limits: [number, number] | null;
  refers_to: string[];
  takes_mentions: boolean;
  item?: ControlView;
  fields?: FieldView[];
  keys?: FieldView[];
}
export interface ReadersView {
  name: string;
  label: string;
}
export interface Outline {
  entries: Summary[];
  targets: {
    [k: string]: TargetView[];
  };
  offers: {
    [k: string]: WordOffer[];
  };
  invictus: boolean;
  major: string[];
  unoffered: string[];
  uncast: string[];
  broken: string[];
  is_missing: boolean;
  undo: string | null;
  redo: string | null;
}
export interface Summary {
  key: string;
  section: string;
  name: string;
  id: string;
  file: string;
  files: string[];
  documents: string[];
  read_only: boolean;
  cost: CardCounts | null;
  aside: string;
}
export interface CardCounts {
  clubs?: number;
  hearts?: number;
  diamonds?: number;
  spades?: number;
}
/**
 * Something that a reference can name, with the words that a mention of it prints.
 */
export interface TargetView {
  id: string;
  name: string;
  aside: string;
  short_name?: string;
  pronouns?: string[];
  is_shadowed?: boolean;
}
/**
 * A word that follows someone's pronouns. `form` comes after the full stop in its mention.
 */
export interface WordOffer {
  form: string;
  words: string;
  example: string;
}
export interface EntryView {
  key: string;
  section: string;
  name: string;
  id: string;
  file: string;
  files: string[];
  documents: string[];
  read_only: boolean;
  cost: CardCounts | null;
  aside: string;
  values: {
    [k: string]: Value;
  };
  trees: {
    [k: string]: Value;
  };
  mentions: {
    [k: string]: MentionWords;
  };
  headings: HeadingView[];
  linked: {
    [k: string]: string;
  };
  unknown: [string, string][];
  resolved: {
    [k: string]: string;
  };
  cards: {
    [k: string]: CardCounts;
  };
  typed_out: {
    [k: string]: TypedOutView;
  };
  recast: {
    [k: string]: Recasting;
  };
  casting: string;
}
export interface MentionWords {
  words: string;
  id: string;
  is_sound: boolean;
}
/**
 * A heading that names the field `to`, where the words under it could be moved.
 */
export interface HeadingView {
  field: string;
  words: string;
  to: string;
  start: number;
}
/**
 * People's names that are not mentions, and the field's value if they were.
 */
export interface TypedOutView {
  quotes: [string, string, string][];
  value: Value;
}
/**
 * What the cast says in place of one of a person's own fields, and the key of that entry.
 */
export interface Recasting {
  key: string;
  value: string;
}
export interface MentionPlace {
  key: string;
  section: string;
  name: string;
  field: string;
}
export interface FormerNamePlace {
  key: string;
  section: string;
  name: string;
  field: string;
  number: number;
  /**
   * @minItems 3
   * @maxItems 3
   */
  quote: [string, string, string];
  is_likely: boolean;
  locked_in: string;
}
export interface SearchResults {
  results: SearchResultView[];
  more: boolean;
}
export interface SearchResultView {
  key: string;
  section: string;
  name: string;
  field: string;
  /**
   * @minItems 3
   * @maxItems 3
   */
  quote: [string, string, string];
}
export interface StampedText {
  text: string;
  stamp: string;
}
export interface Version {
  id: string;
  time: string;
  label: string;
}
export interface EntryChange {
  key: string;
  section: string;
  name: string;
  change: "added" | "deleted" | "changed";
  fields: FieldChange[];
}
export interface FieldChange {
  field: string;
  then: Value;
  now: Value;
}
export interface SequelOffer {
  sections: SectionOffer[];
  people: PersonOffer[];
}
export interface SectionOffer {
  name: string;
  label: string;
  count: number;
  is_usual: boolean;
}
export interface PersonOffer {
  key: string;
  name: string;
  lines: [string, number, string][];
}
export interface BalanceView {
  people: [string, PlayerHand][];
  envelopes: [string, EnvelopeCost][];
  signs: [string, SignCost][];
  ka: [string, KaNumbers][];
  encounters: [string, FightSides][];
  analysis: AnalysisJson;
  said: {
    [k: string]: SectionWords;
  };
  headlines: Headline[];
  ties: Ties;
}
export interface PlayerHand {
  section: string;
  name: string;
  short: string;
  hand: CardCounts | null;
}
export interface EnvelopeCost {
  code: string;
  title: string;
  cost: CardCounts;
  solo: boolean;
  made: number;
  holders: string[];
  notebook: string | null;
  after: string | null;
  inside: string | null;
  allowed: string[] | null;
}
export interface SignCost {
  title: string;
  cost: CardCounts;
}
export interface KaNumbers {
  name: string;
  power: number;
  toughness: number;
  cards: CardCounts;
}
export interface FightSides {
  name: string;
  ka: string[];
  hunters: string[];
}
export interface AnalysisJson {
  affordable: boolean | null;
  suits: {
    [k: string]: SuitSupply;
  };
  shortages: ShortageJson[];
  envelopes: EnvelopeJson[];
  signs: SignJson[];
  no_shows: NoShowJson[];
  plots: PlotJson[];
  bids: {
    [k: string]: {
      [k: string]: number;
    };
  };
  idle: {
    [k: string]: string[];
  };
  encounters: EncounterJson[];
}
export interface SuitSupply {
  held: number;
  asked: number;
}
export interface ShortageJson {
  envelopes: string[];
  asked: CardCounts;
  payers: string[];
  short: number | null;
}
export interface EnvelopeJson {
  id: string;
  alone: string[];
  smallest_team: number | null;
  exact: boolean;
  openable: boolean | null;
  indispensable: string[];
  obstacle: string | null;
  copies: number;
  shut_for: string[];
}
export interface SignJson {
  id: string;
  alone: string[];
  smallest_team: number | null;
  exact: boolean;
  payable: boolean;
}
export interface NoShowJson {
  id: string;
  lost: string[];
  rest_affordable: boolean | null;
}
export interface PlotJson {
  id: string;
  playing: string[];
  absent: string[];
  shut: string[];
  needs: {
    [k: string]: string[];
  };
}
export interface EncounterJson {
  id: string;
  first_round: FirstRound;
  fewest_to_wound: {
    [k: string]: number | null;
  };
  indispensable: string[] | null;
  hunters_paid: {
    [k: string]: CardCounts;
  };
  outcomes: OutcomeJson[];
}
export interface FirstRound {
  power: number;
  wounds: number;
}
export interface OutcomeJson {
  hands: "fresh" | "spent";
  targeting: "weakest" | "strongest";
  rounds: number;
  result: "hunters" | "ka" | "both-fall" | "stalemate";
  down: string[];
  down_in_round: {
    [k: string]: number;
  };
  ka_down: string[];
}
export interface SectionWords {
  paragraphs: [string, boolean, string][][];
  bullets: [string, boolean, string][][];
}
export interface Headline {
  to: string;
  title: string;
  tone: "good" | "warning" | "error" | "";
  lines: [string, boolean, string][][];
}
/**
 * The people, their plots, and the `circles` of them that no contact or plot joins.
 *
 * A number is an index into `people`.
 */
export interface Ties {
  people: Tied[];
  plots: PlotTies[];
  circles: number[][];
  in_no_plot: number[];
}
export interface Tied {
  id: string;
  section: string;
  name: string;
  short: string;
  absent: boolean;
  knows: number[];
}
export interface PlotTies {
  id: string;
  name: string;
  within: number[];
}
export interface QuestionView {
  title: string;
  kind: string;
  help: string;
  options: string[];
}
export interface BoardView {
  file: string;
  shared_with: string[];
  elsewhere: TableElsewhere[];
  columns: ColumnView[];
  problems: Problem[];
  news: Problem[];
  casting: Arrangement | null;
}
export interface TableElsewhere {
  run: string;
  name: string;
  file: string;
}
export interface ColumnView {
  heading: string;
  example: string;
  field: string;
}
export interface Arrangement {
  parts: BoardPart[];
  waiting: BoardPlayer[];
  dropped_out: BoardPlayer[];
  themes: string[];
  characters: [string, string][];
  has_pins: boolean;
  is_proved: boolean;
}
export interface BoardPart {
  id: string;
  name: string;
  pronouns: string;
  optional: boolean;
  linked: string[];
  player: BoardPlayer | null;
  why: string;
  veto: string;
  is_accepted: boolean;
  broken: string[];
  pinned: boolean;
  saved: boolean;
  newer: string[];
  offer: BoardPlayer | null;
}
export interface BoardPlayer {
  key: string;
  name: string;
  pronouns: string;
  remark: string;
  can_come: boolean;
  choices: [string, string][];
  said: VetoView[];
  vetoes: string[];
  avoid: string[];
}
/**
 * A player's own words, and what they rule out: only a suggestion, while not `is_clear`.
 */
export interface VetoView {
  words: string;
  themes: string[];
  characters: string[];
  is_clear: boolean;
  is_settled: boolean;
}
export interface MailView {
  players: LetterView[];
  wording: {
    [k: string]: string;
  };
  problems: Problem[];
  drafts: "current" | "old" | "none";
  folder: string;
  waits: string;
}
export interface LetterView {
  id: string;
  name: string;
  player: string;
  address: string;
  fault: string;
  is_held: boolean;
  subject: string;
  message: string;
  file: string;
  changed: boolean;
}
export interface ContentsView {
  views: ListedView[];
  site: string;
}
export interface ListedView {
  view: string;
  group: string;
  name: string;
  note: string;
  mark: string;
  file: string;
}
/**
 * A view's heading and pages. Its `name` is empty if the event has no such view.
 */
export interface PagesView {
  view: string;
  group: string;
  name: string;
  note: string;
  mark: string;
  file: string;
  old: boolean;
  pages: PageView[];
  found: Spot | null;
}
export interface PageView {
  key: string;
  caption: string;
  group: string;
  width: number;
  height: number;
  unset: boolean;
  picture: string | null;
}
/**
 * A place on a page.
 */
export interface Spot {
  key: string;
  part: number;
}
export interface PrintView {
  files: string;
  printing: Printing | null;
}
export interface Printing {
  scope: "all" | "changes";
  build: BuildView | null;
  earlier: Markable | null;
  sets: SetView[];
  planned: FileView[];
  problems: Problem[];
  sheet: UsedSheet | null;
  since: SinceMarked | null;
  has_site: boolean;
  players: PlayerName[];
}
export interface BuildView {
  id: string;
  made: number;
  files: FileView[];
  is_marked: boolean;
  folder: string;
  verdict: VerdictView;
}
export interface FileView {
  path: string;
  title: string;
  load: string;
  sides: string;
  sheets: number;
  unit: string;
  then: string;
  skipped: number;
  has_secrets: boolean;
  ticked: boolean;
  piles: PileView[];
}
export interface PileView {
  path: string;
  title: string;
  first_sheet: number;
  sheets: number;
  then: string;
  has_secrets: boolean;
}
export interface VerdictView {
  errors: number;
  warnings: number;
  problems: Problem[];
  result: "passed" | "omissions" | "failed";
  files: number;
  pages: number;
  is_sure: boolean;
  is_accepted: boolean;
  faults: Fault[];
}
/**
 * An error from the audit, with what a storyteller needs to judge it. It may quote a secret.
 */
export interface Fault {
  key: string;
  code: string;
  message: string;
  file: string;
  page: number;
  words: string;
  pdf: string;
}
/**
 * A build that can be marked as printed.
 */
export interface Markable {
  id: string;
  made: number;
  files: FileView[];
}
/**
 * Files that have left to be printed, and are not yet marked.
 */
export interface SetView {
  id: string;
  way: "printer" | "shop" | "download" | "mail";
  when: number;
  titles: string[];
}
export interface UsedSheet {
  value: string;
  name: string;
  about: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  page: [number, number];
  cells: [number, number, number, number][];
  shape: "sheet" | "cut" | "envelope";
  key: string;
  file: string;
  used: number;
  is_reset: boolean;
}
export interface SinceMarked {
  marked: number | null;
  has_news: boolean;
  sheets: number;
  packets: number[];
  envelopes: string[];
  stale: string[];
  told: string[];
}
export interface PlayerName {
  id: string;
  name: string;
  player: string;
  packet: number;
}
export interface SettingView {
  name: string;
  kind: string;
  about: string;
  choices: string[];
  titles: {
    [k: string]: string;
  };
  value: string | boolean | number | string[] | [number, number] | null;
  picture: StockView | null;
}
/**
 * Paper or stock, with the lengths to draw it from, in points.
 */
export interface StockView {
  value: string;
  name: string;
  about: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  page: [number, number];
  cells: [number, number, number, number][];
  shape: "sheet" | "cut" | "envelope";
}
export interface StockFound {
  choices: StockView[];
  count: number;
}
export interface TonightStatus {
  has_site: boolean;
  has_record: boolean;
  site: ServedPages | null;
  storytellers: ServedPages | null;
  remarks: TonightRemark[];
  has_phones: boolean;
  if_none_connects: string[];
  not_encrypted: string;
}
export interface ServedPages {
  addresses: ShownAddress[];
  here: string;
}
export interface ShownAddress {
  address: string;
  code: string[];
}
export interface TonightRemark {
  text: string;
  tone: "good" | "warning" | "";
}
export interface Opening {
  path: string;
  for_printing?: boolean | null;
}
export interface Starting {
  name: string;
  parent: string;
  example?: ("minimal" | "parlor" | "tabletop" | "mystery") | null;
  for_printing?: boolean;
}
export interface Forgetting {
  id: string;
}
export interface ChosenRun {
  run: string;
}
export interface ProblemToMend {
  id: string;
  how?: "fix" | "silence";
}
export interface ChosenMeaning {
  meaning: "old" | "new";
}
export interface SourceEvent {
  path: string;
}
export interface Decisions {
  id: string;
  readings?: {
    /**
     * @minItems 2
     * @maxItems 2
     */
    [k: string]: [string, boolean | null];
  };
  targets?: {
    [k: string]: string;
  };
  keeps_link?: boolean;
  ticks?: {
    [k: string]: boolean;
  };
  answers?: {
    [k: string]: "mine" | "theirs" | "both";
  };
  stamp?: string;
}
export interface ReviewView {
  title: string;
  stamp: string;
  files: DroppedFileView[];
  sections: [string, string][];
  entries: {
    [k: string]: [string, string][];
  };
  may_link: boolean;
  is_copying: boolean;
  differences: DifferenceView[];
  gained: GainedReaderView[];
  notes: string[];
  refusal: string;
}
export interface DroppedFileView {
  name: string;
  section: string | null;
  is_several: boolean | null;
  fault: string;
}
export interface DifferenceView {
  id: string;
  kind: "new" | "changed" | "deleted" | "deleted here" | "namesake" | "order" | "file";
  section: string;
  noun: string;
  name: string;
  is_ticked: boolean;
  answers: ("mine" | "theirs" | "both")[];
  fields: FieldReview[];
  source_key: string;
  here: string;
}
export interface FieldReview {
  label: string;
  heading: string;
  readers: string;
  words: ["same" | "out" | "in", string][];
  question: string;
  results: {
    [k: string]: ["same" | "out" | "in", string][];
  };
}
export interface GainedReaderView {
  words: string;
  where: string;
  readers: string;
}
export interface SavedView {
  entry: EntryView | null;
  note: string;
  unmerged?: {
    [k: string]: Value;
  };
}
export interface OneArrival {
  id: string;
}
export interface Settled {
  notes: string[];
  questions: WaitingVersion[];
}
export interface WaitingVersion {
  id: string;
  title: string;
}
export interface ChosenPlaces {
  key: string;
  places: [string, string, number][];
}
export interface NewValues {
  key: string;
  values: {
    [k: string]: Value;
  };
  was?: {
    [k: string]: Value;
  };
}
export interface NewEntry {
  section: string;
  values?: {
    [k: string]: Value;
  };
}
export interface NewCopy {
  key: string;
  name?: string;
}
export interface Deleting {
  key: string;
  with_cast?: boolean;
}
export interface SeveralEntries {
  /**
   * @minItems 1
   */
  keys: [string, ...string[]];
  action: "delete" | "copy" | "move";
  before?: string | null;
}
export interface NewPosition {
  key: string;
  before?: string | null;
}
export interface NewText {
  file: string;
  text: string;
  stamp: string;
}
export interface Restoring {
  id: string;
  key?: string | null;
}
export interface Uploaded {
  path: string;
}
export interface OneEntry {
  key: string;
}
export interface OneFile {
  file: string;
}
export interface NewSequel {
  title: string;
  sections: string[];
  left?: string[];
  dropped?: [string, string, number][];
}
export interface Clipboard {
  key: string;
  html?: string;
  text?: string;
  google?: string;
}
export interface PastedView {
  tree: Value;
  mentions: {
    [k: string]: MentionWords;
  };
  notes: string[];
}
export interface CopiedPicture {
  key: string;
  source: string;
  path: string;
}
export interface OneHeading {
  key: string;
  field: string;
  start: number;
  to: string;
}
export interface OneRun {
  run: string;
}
/**
 * The field that each heading of the sign-up table is matched to.
 */
export interface MatchedColumns {
  [k: string]: string;
}
export interface MeaningOfVeto {
  words: string;
  themes?: string[];
  characters?: string[];
}
export interface NewPlayer {
  name: string;
  email?: string;
}
export interface BoardAction {
  action:
    | "move"
    | "drop out"
    | "pin"
    | "unpin"
    | "unpin all"
    | "solve"
    | "accept"
    | "undo"
    | "save"
    | "give pronouns"
    | "take details";
  player?: string;
  part?: string;
}
/**
 * Some of the email's phrases.
 */
export interface Wording {
  [k: string]: string;
}
export interface NewAddress {
  part: string;
  player: string;
  address: string;
}
/**
 * What the organiser has chosen on the screen, if anything.
 */
export interface PrintChoices {
  scope?: ("all" | "changes") | null;
  used?: number;
  sheet?: string;
}
export interface FileTick {
  build: string;
  path: string;
  ticked: boolean;
}
export interface OneBuild {
  build: string;
}
export interface SetVerdict {
  id: string;
  is_printed: boolean;
}
/**
 * New values for print settings, by name, each as it would be typed.
 */
export interface NewSettings {
  [k: string]: string | string[];
}
export interface AcceptedFaults {
  keys: string[];
}
export interface Switch {
  on: boolean;
}
export interface Sure {
  sure: true;
}
export interface RefusalReply {
  clash?: BothVersions;
  problems?: Problem[];
  result?: "passed" | "omissions" | "failed";
  faults?: Fault[];
  details?: string;
  message: string;
  hint: string;
}
/**
 * What was typed here, and what someone else has saved meanwhile.
 */
export interface BothVersions {
  mine: Value;
  theirs: Value;
  stamp?: string;
  results?: {
    [k: string]: Value;
  };
}
export interface Book {
  title: string;
  run: string;
  has_fights: boolean;
  schedule: BookCue[];
  people: BookPerson[];
  envelopes: BookEnvelope[];
  plots: BookPlot[];
  clocks: BookClock[];
  encounters: BookName[];
  ka: BookName[];
  pages: LookUpPage[];
}
export interface BookCue {
  id: string;
  time: string;
  minutes: number | null;
  is_timed: boolean;
  words: string;
  html: string;
  place: string;
}
export interface BookPerson {
  key: string;
  name: string;
  short_name: string;
  player: string;
  packet: number;
  fights: boolean;
}
export interface BookEnvelope {
  id: string;
  code: string;
  title: string;
  about: string;
  page: string;
}
export interface BookPlot {
  id: string;
  name: string;
  people: string[];
}
export interface BookClock {
  id: string;
  name: string;
  segments: number;
  filled: number;
  html: string;
}
export interface BookName {
  id: string;
  name: string;
}
export interface LookUpPage {
  key: string;
  kind: string;
  name: string;
  also: string;
  facts: [string, string][];
}
export interface NightView {
  stamp: string;
  book: string;
  absences: string;
  cues: {
    [k: string]: string;
  };
  door: {
    [k: string]: "expected" | "here" | "absent";
  };
  opened: {
    [k: string]: NightOpening;
  };
  moved: {
    [k: string]: string;
  };
  moved_by_hand: string[];
  clocks: {
    [k: string]: number;
  };
  notes: NightNote[];
  fights: NightFight[];
}
export interface NightOpening {
  time: string;
  by: string[];
}
export interface NightNote {
  id: string;
  time: string;
  person: string;
  text: string;
}
export interface NightFight {
  id: string;
  round: number;
  fighters: NightFighter[];
  coming: FighterOutcome[];
  last: FighterOutcome[];
}
export interface NightFighter {
  key: string;
  name: string;
  is_ka: boolean;
  hand: {
    [k: string]: number;
  };
  cards: string;
  toughness: number;
  suit: SuitName;
  power: number;
  spades_first: boolean;
  down: boolean;
  escaped: boolean;
  target: string;
  last_target: string;
  ruled_power: number | null;
  ruled_wounds: number | null;
}
/**
 * What one round does to one fighter.
 */
export interface FighterOutcome {
  key: string;
  name: string;
  escapes: boolean;
  is_held: boolean;
  cannot_pay: boolean;
  power: number | null;
  wounds: number;
  discards: string;
  falls: boolean;
  hand: string;
}
/**
 * The advice on each absence, as HTML.
 */
export interface Absences {
  by_person: {
    [k: string]: string[];
  };
  together: string[];
}
export interface TapRow {
  id: string;
  time: string;
  words: string;
  undone: boolean;
  lapsed: boolean;
}
/**
 * A tap as a phone sends it. It counts once, however often its `id` arrives.
 */
export interface SentTap {
  id: string;
  words: string;
  run?: string;
  waited?: number;
  tap:
    | (
        | CueTap
        | DoorTap
        | EnvelopeTap
        | PlotTap
        | ClockTap
        | NoteTap
        | JoinTap
        | LeaveTap
        | PointTap
        | FighterTap
        | RulingTap
        | RoundTap
      )
    | Undoing;
}
export interface CueTap {
  kind: "cue";
  cue: string;
  done: boolean;
}
export interface DoorTap {
  kind: "door";
  person: string;
  attendance: "expected" | "here" | "absent";
}
/**
 * Marks an envelope as opened or shut. With `by`, it adds or takes away just that opener.
 */
export interface EnvelopeTap {
  kind: "envelope";
  envelope: string;
  opened: boolean;
  by?: string;
}
export interface PlotTap {
  kind: "plot";
  plot: string;
  moved: boolean;
}
export interface ClockTap {
  kind: "clock";
  clock: string;
  filled: number;
}
export interface NoteTap {
  kind: "note";
  person: string;
  text: string;
}
/**
 * Starts a fight if `who` is empty, and otherwise brings those characters or KA into it.
 */
export interface JoinTap {
  kind: "join";
  fight: string;
  /**
   * @maxItems 100
   */
  who?: string[];
  entrants?: Entrant[];
}
/**
 * A fighter's numbers on joining. They are stored, so no later edit changes a past round.
 */
export interface Entrant {
  key: string;
  name: string;
  is_ka: boolean;
  hand: {
    [k: string]: number;
  };
  toughness: number;
  powers: {
    [k: string]: number;
  };
}
export interface LeaveTap {
  kind: "leave";
  fight: string;
  fighter: string;
}
/**
 * Says whom some fighters point at. An empty target is a hand that is lowered again.
 */
export interface PointTap {
  kind: "point";
  fight: string;
  round: number;
  targets: {
    [k: string]: string;
  };
}
/**
 * Overrules whichever of a fighter's numbers and choices are given.
 */
export interface FighterTap {
  kind: "fighter";
  fighter: string;
  hand?: {
    [k: string]: number;
  };
  powers?: {
    [k: string]: number;
  };
  toughness?: number | null;
  suit?: SuitName | null;
  spades_first?: boolean | null;
  down?: boolean | null;
}
/**
 * Overrules the total Power on a target, or its wounds, for one round. None withdraws that.
 */
export interface RulingTap {
  kind: "ruling";
  fight: string;
  round: number;
  target: string;
  number: "power" | "wounds";
  value: number | null;
}
/**
 * Ends a round, which lands its wounds.
 */
export interface RoundTap {
  kind: "round";
  fight: string;
  round: number;
}
/**
 * Takes back an earlier tap, or lets it count again.
 */
export interface Undoing {
  kind: "undo";
  tap: string;
  undone: boolean;
}
