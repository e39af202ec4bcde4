// Written by `python -m tools.protocol_types`, from the Python types of the same names.

export interface Message {
  id: number;
  session: string;
  turn: number;
  written: number;
  stored?: Record<string, string | null>;
  open?: string;
  state?: string;
  zone?: number;
  base?: string;
  go?: string;
  tap?: string;
  use?: string;
  value?: unknown;
  then?: boolean;
  poll?: boolean;
  listen?: Listening;
}

export interface Listening {
  sound: boolean;
  readAloud: boolean;
}

export interface Reply {
  session: string;
  draw: number;
  ack: number | null;
  turn: number;
  load: boolean;
  writes: Write[];
  history: HistoryEntry[];
  download: Download | null;
  notice: string;
  then: number | null;
  poll: boolean;
  page: string;
  title: string;
  menu: [string, string, string][];
  pace: number;
  fourColours: boolean;
  largeCards: boolean;
  shortcuts: boolean;
  textSize: number;
  theme: string;
  sound: boolean;
  readAloud: boolean;
  screen: ScreenData;
}

export interface Write {
  number: number;
  changes: [string, string | null][];
}

export interface HistoryEntry {
  how: "push" | "replace";
  href: string;
  state: string;
}

export interface Download {
  name: string;
  text: string;
}

export interface ScreenData {
  blocks: Block[];
  footer: Button[];
  table: TableData | null;
  waits: boolean;
  view: string;
  notice: string;
  moments?: MomentData[];
  narrated?: boolean;
  stoppable?: boolean;
}

export type Block = BlockOf[keyof BlockOf];

export interface BidGrid {
  type: "BidGrid";
  label: string;
  corner: string;
  columns: string[];
  rows: BidRow[];
  dense: boolean;
}

export interface BidRow {
  type: "BidRow";
  title: string;
  detail: string;
  cells: (BidCell | null)[];
  parted: boolean;
}

export interface BidCell {
  type: "BidCell";
  word: string;
  shade: "pass" | "call" | "alone" | "other" | "unknown";
  rival: "pass" | "call" | "alone" | "other" | "unknown" | null;
  detail: string;
  name: string;
  to: string;
  rough: boolean;
  ringed: boolean;
}

export interface BidKey {
  type: "BidKey";
  progress: string;
}

export interface NamedHand {
  type: "NamedHand";
  title: string;
  cards: string;
  words: string;
  shade: "pass" | "call" | "alone" | "other" | "unknown";
  to: string | null;
}

export interface ChartChoices {
  type: "ChartChoices";
  blocks: Block[];
}

export interface Heading {
  type: "Heading";
  text: string;
  detail: string;
}

export interface Text {
  type: "Text";
  text: string;
  tone: "plain" | "quiet" | "ask" | "right" | "wrong" | "hint";
}

export interface Quote {
  type: "Quote";
  label: string;
  text: string;
}

export interface Button {
  type: "Button";
  id: string;
  label: string;
  on: true | string | null;
  also: true | null;
  action: string;
  primary: boolean;
  tone: "plain" | "quiet" | "ask" | "right" | "wrong" | "hint";
  name: string;
  key: string;
  detail: string;
  badge: string;
}

export interface Buttons {
  type: "Buttons";
  buttons: (Button | Upload)[];
}

export interface Upload {
  type: "Upload";
  id: string;
  label: string;
  on: true;
  limit: number;
}

export interface Tiles {
  type: "Tiles";
  buttons: Button[];
}

export interface Switch {
  type: "Switch";
  id: string;
  label: string;
  value: boolean;
  on: true;
  detail: string;
}

export interface Choice {
  type: "Choice";
  id: string;
  label: string;
  options: [string, string][];
  value: string;
  on: true;
  detail: string;
}

export interface Slider {
  type: "Slider";
  id: string;
  label: string;
  value: number;
  last: number;
  on: true;
  marks: string;
}

export interface Cards {
  type: "Cards";
  id: string;
  label: string;
  rows: string[][];
  on: true | null;
  chosen: string[];
  barred: string[];
  trump: Suit | null;
  action_prefix: string | null;
  short: boolean;
  roles: [string, string][];
}

export type Suit = "S" | "H" | "D" | "C";

export interface Paste {
  type: "Paste";
  id: string;
  label: string;
  submit: string;
  on: true;
  limit: number;
  placeholder: string;
}

export interface Share {
  type: "Share";
  label: string;
  to: string;
}

export interface Reminder {
  type: "Reminder";
  more: string;
  offers_install: boolean;
}

export interface Safekeeping {
  type: "Safekeeping";
  at_stake: boolean;
}

export interface SoundSwitches {
  type: "SoundSwitches";
}

export interface Bars {
  type: "Bars";
  label: string;
  bars: Bar[];
  low: number;
  high: number;
}

export interface Bar {
  type: "Bar";
  label: string;
  value: number;
  text: string;
  tone: "plain" | "quiet" | "ask" | "right" | "wrong" | "hint";
}

export interface Chart {
  type: "Chart";
  label: string;
  ticks: string[];
  lines: [string, (number | null)[]][];
}

export interface Meter {
  type: "Meter";
  label: string;
  done: number;
  total: number;
}

export interface Grid {
  type: "Grid";
  head: string[];
  rows: string[][];
}

export interface Terms {
  type: "Terms";
  terms: [string, string][];
}

export interface Fold {
  type: "Fold";
  label: string;
  blocks: Block[];
  open: boolean;
}

export interface Drawer {
  type: "Drawer";
  id: string;
  label: string;
  blocks: Block[];
  on: true;
  detail: string;
}

export interface HandSoFar {
  type: "HandSoFar";
  bidding: string;
  names: string[];
  tricks: string[][];
  leaders: number[];
  winners: number[];
  known: string[];
}

export interface Section {
  type: "Section";
  title: string;
  blocks: Block[];
  detail: string;
}

export interface Row {
  type: "Row";
  blocks: Block[];
}

export interface Hero {
  type: "Hero";
  blocks: Block[];
  cards: string[];
}

export interface MoveBars {
  type: "MoveBars";
  label: string;
  bars: MoveBar[];
  changing: boolean;
}

export interface MoveBar {
  type: "MoveBar";
  label: string;
  figure: string;
  margin: string;
  share: number;
  low: number;
  high: number;
}

export interface Endings {
  type: "Endings";
  label: string;
  groups: string[];
  spans: number[];
  columns: string[];
  rows: string[][];
}

export interface StartStop {
  type: "StartStop";
  id: string;
  label: string;
  running: boolean;
  on: true;
}

export interface Gauge {
  type: "Gauge";
  figure: string;
  unit: string;
  band: string;
  bands: string[];
  place: number;
  low: number;
  high: number;
}

export interface Landmark {
  type: "Landmark";
  art: string;
  blocks: Block[];
}

export interface Caption {
  type: "Caption";
  above: string;
  text: string;
  detail: string;
}

export interface Waypoint {
  type: "Waypoint";
  id: string;
  label: string;
  on: true | string | null;
  also: true | null;
  action: string;
  primary: boolean;
  tone: "plain" | "quiet" | "ask" | "right" | "wrong" | "hint";
  name: string;
  key: string;
  detail: string;
  badge: string;
  minutes: number;
  done: boolean;
  here: boolean;
  stars: number;
}

export interface Trail {
  type: "Trail";
  buttons: Waypoint[];
}

export interface Milestones {
  type: "Milestones";
  label: string;
  marks: string;
}

export interface Postcard {
  type: "Postcard";
  id: string;
  label: string;
  on: true | string | null;
  also: true | null;
  action: string;
  primary: boolean;
  tone: "plain" | "quiet" | "ask" | "right" | "wrong" | "hint";
  name: string;
  key: string;
  detail: string;
  badge: string;
  art: string;
  done: number;
  total: number;
}

export interface Postcards {
  type: "Postcards";
  buttons: Postcard[];
}

export interface Doors {
  type: "Doors";
  buttons: Button[];
}

export interface Stars {
  type: "Stars";
  stars: number;
  text: string;
}

export interface Prompt {
  type: "Prompt";
  above: string;
  text: string;
  detail: string;
  cards: string[];
  blocks: Block[];
}

export interface Replies {
  type: "Replies";
  buttons: Button[];
  chosen: string;
}

export interface Ledger {
  type: "Ledger";
  buttons: Button[];
}

export interface Field {
  type: "Field";
  id: string;
  label: string;
  value: string;
  submit: string;
  on: true;
  limit: number;
  placeholder: string;
}

export interface Tick {
  type: "Tick";
  text: string;
  choices: string[];
  assumed: string;
}

export interface PrintBar {
  type: "PrintBar";
  blocks: Block[];
}

export interface Paper {
  type: "Paper";
  blocks: Block[];
  whole: boolean;
  tight: boolean;
}

export interface Columns {
  type: "Columns";
  blocks: Block[];
}

export interface Ranking {
  type: "Ranking";
  trump: Suit;
  trumps: string[];
  roles: [string, string][];
  others: string[][];
}

export interface Passage {
  type: "Passage";
  blocks: Block[];
  diagram: Diagram | null;
}

export interface Diagram {
  type: "Diagram";
  players: Player[];
  trump: Suit | null;
  upcard: string | null;
  spread: string[][];
  marked: string[];
  pips: [string, number[]][] | null;
  facts: string[];
}

export interface Player {
  type: "Player";
  name: string;
  notes: string[];
  bids: string[];
  cards: string[];
  played: string | null;
  led: boolean;
}

export interface Ask {
  type: "Ask";
  number: number;
  prompt: string;
  choices: string[];
  blanks: number;
}

export interface Solution {
  type: "Solution";
  number: number;
  text: string;
  blocks: Block[];
}

export interface Stop {
  type: "Stop";
  text: string;
}

export interface RoundMarks {
  type: "RoundMarks";
  marks: string;
  label: string;
  figure: string;
  gain: number | null;
}

export interface BigFigure {
  type: "BigFigure";
  label: string;
  figure: string;
  detail: string;
  gain: number | null;
  course: number[];
}

export interface Inbox {
  type: "Inbox";
  id: string;
  label: string;
  on_text: true;
  on_files: true;
  limit: number;
}

export interface Receipt {
  type: "Receipt";
  lines: string[];
  tone: "plain" | "quiet" | "ask" | "right" | "wrong" | "hint";
}

export interface MarksGrid {
  type: "MarksGrid";
  corner: string;
  columns: [string, string][];
  rows: [string, string, string | null][];
  cells: [string, string, number[]][][];
}

export interface QuestionLine {
  type: "QuestionLine";
  figure: string;
  beneath: string;
  tone: "plain" | "quiet" | "ask" | "right" | "wrong" | "hint";
  title: string;
  prompt: string;
  answers: string;
  to: string | null;
}

export interface SlideHeading {
  type: "SlideHeading";
  text: string;
  detail: string;
}

export interface SideBySide {
  type: "SideBySide";
  names: [string, string];
  buttons: Button[];
  leads: number[];
  totals: [string, string];
}

export interface MonthOfDays {
  type: "MonthOfDays";
  title: string;
  starts_on: number;
  buttons: Button[];
  today: number;
  earlier: Button;
  later: Button;
}

export interface ShareText {
  type: "ShareText";
  label: string;
  text: string;
  to: string;
}

export interface TextBox {
  type: "TextBox";
  id: string;
  label: string;
  value: string;
  on: true;
  limit: number;
  lines: number;
  placeholder: string;
  days: string[];
  suits: boolean;
  identity: string;
}

export interface QrCode {
  type: "QrCode";
  label: string;
  rows: string[];
}

export interface Toggles {
  type: "Toggles";
  id: string;
  label: string;
  options: [string, string][];
  ticked: string[];
  on: true;
  detail: string;
}

export interface StepRow {
  type: "StepRow";
  buttons: Button[];
  just_moved: boolean;
}

export interface TableData {
  frames: Frame[];
  still: boolean;
  said: string;
  seats: Seat[];
  names: string[];
  cast: boolean;
  target: number;
  scoreCards: [number, number] | null;
  trump: Suit | null;
  roles: Record<string, string>;
  taps: Record<string, Tap>;
  bands: boolean;
  testing: boolean;
  highlight: string[];
  found: string[];
  numbered: boolean;
  wrong: string;
  worth: Record<string, WorthData>;
  spread: string[][];
  score: number[] | null;
  tally?: TallyData;
}

export interface Frame {
  phase: Phase | "game-over";
  seats: SeatFrame[];
  dealer: number;
  turn: number | null;
  maker: number | null;
  trump: Suit | null;
  roles: Record<string, string>;
  upcard: string;
  fate: string;
  kitty: boolean;
  taker: number | null;
  trick: [number, string][];
  winner: number | null;
  last: [number, string][] | null;
  lastWinner: number | null;
  tricks: number[];
  score: number[];
  new?: string[];
  passing?: [number | null, number | null];
  deal?: boolean;
  say?: string;
}

export type Phase = "farmer" | "round-one" | "round-two" | "blind-call" | "alone" | "discard" | "give" | "play" | "hand-over";

export interface SeatFrame {
  cards: string[] | number;
  backs?: number;
  says: string;
  out: boolean;
  tricks: number;
}

export type Seat = "N" | "E" | "S" | "W";

export interface Tap {
  legal: boolean;
  bid?: BidData;
  cards?: string[];
}

export interface BidData {
  label: string;
  suit: Suit | null;
  alone: boolean;
}

export interface WorthData {
  text: string;
  share: number;
  best: boolean;
}

export interface TallyData {
  deals: number;
  rows: number[][] | null;
}

export interface MomentData {
  look: "euchre" | "march" | "lone-march" | "game" | "draw" | "lesson" | "course";
  glad: boolean;
  word: string;
  line: string;
  tally: string;
  faces: string[];
  trump: Suit | null;
}

export interface BlockOf {
  BidGrid: BidGrid;
  BidKey: BidKey;
  NamedHand: NamedHand;
  ChartChoices: ChartChoices;
  Heading: Heading;
  Text: Text;
  Quote: Quote;
  Button: Button;
  Buttons: Buttons;
  Tiles: Tiles;
  Switch: Switch;
  Choice: Choice;
  Slider: Slider;
  Cards: Cards;
  Paste: Paste;
  Upload: Upload;
  Share: Share;
  Reminder: Reminder;
  Safekeeping: Safekeeping;
  SoundSwitches: SoundSwitches;
  Bars: Bars;
  Chart: Chart;
  Meter: Meter;
  Grid: Grid;
  Terms: Terms;
  Fold: Fold;
  Drawer: Drawer;
  HandSoFar: HandSoFar;
  Section: Section;
  Row: Row;
  Hero: Hero;
  MoveBars: MoveBars;
  Endings: Endings;
  StartStop: StartStop;
  Gauge: Gauge;
  Landmark: Landmark;
  Caption: Caption;
  Waypoint: Waypoint;
  Trail: Trail;
  Milestones: Milestones;
  Postcard: Postcard;
  Postcards: Postcards;
  Doors: Doors;
  Stars: Stars;
  Prompt: Prompt;
  Replies: Replies;
  Ledger: Ledger;
  Field: Field;
  Tick: Tick;
  PrintBar: PrintBar;
  Paper: Paper;
  Columns: Columns;
  Ranking: Ranking;
  Passage: Passage;
  Ask: Ask;
  Solution: Solution;
  Stop: Stop;
  RoundMarks: RoundMarks;
  BigFigure: BigFigure;
  Inbox: Inbox;
  Receipt: Receipt;
  MarksGrid: MarksGrid;
  QuestionLine: QuestionLine;
  SlideHeading: SlideHeading;
  SideBySide: SideBySide;
  MonthOfDays: MonthOfDays;
  ShareText: ShareText;
  TextBox: TextBox;
  QrCode: QrCode;
  Toggles: Toggles;
  StepRow: StepRow;
}
