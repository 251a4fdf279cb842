// The page's data, as data.py writes it, and what the typed scripts use of the untyped ones.

interface Item {
  label: string;
  name?: string;
  clue?: string;
}

interface Prize extends Pattern {
  /** The same in every language. */
  id: string;
  name: string;
  award?: string;
  sponsor?: string;
}

/** One kind of card. Its prizes and items have the places of the game's. */
interface Part {
  /** Its layout. */
  kind: string;
  /** Its labels are numbers in figures. */
  numbered: boolean;
  rows: number;
  columns: number;
  headers: string[];
  prizes: Prize[];
  items: Item[];
}

/** Neighbouring cards of one kind. `card` and `player` are its first, from 0. */
interface Run {
  card: number;
  player: number;
  cardsPerPlayer: number;
  level: number | null;
}

/** Where release 1.1 saved a game, and where release 1.0 did. */
type FormerKey = [string, string];

/** One version of a game, as some build wrote it. */
interface Printing {
  /** Where its log is saved. */
  key: string;
  /** The oldest first. */
  formerKeys: FormerKey[];
  itemCount: number;
  /** Each item's place in the deal's latest printing, or -1. Null if none has moved. */
  places: number[] | null;
}

/** The printings of a game in which the cards have the same places, the latest first. */
interface Deal {
  code: string;
  number: number;
  printings: Printing[];
}

interface Game extends Part, Deal {
  /** By older code, in base64: a bit for each card whose serial named another card there. */
  otherCards: Record<string, string>;
  name: string;
  orders: number[][];
  levels: Part[];
  runs: Run[];
  cardCount: number;
  cellBytes: 1 | 2;
  /** The rows and columns in which every card is stored, at the top left. */
  storedGrid: [number, number];
}

interface Session {
  game: Game;
  mode: string;
  calls: number[];
  wins: Win[];
  prize: number;
  /** How many calls had been made when the prize was taken up. */
  prizeSince: number;
}

type Child = Node | string | false | null | undefined;

declare const FREE: -2;
declare const pack: {
  code: string;
  title: string;
  players: (string | null)[];
  /** From 0. */
  voidPlayers: number[];
  checksClaims: boolean;
  games: Game[];
  /** Those of the folder's deals that no game has now. */
  earlierDeals: Deal[];
};
declare const Session: new (game: Game) => Session;
declare const store: {
  prefix: string;
  read(key: string): Record<string, unknown>;
  write(key: string, value: object): void;
};
declare const timer: { running: boolean; stop(): void; show(): void };
declare const dialogs: {
  open(id: string): void;
  ask(title: string, text: string, agreement: string, onAgree: () => void): void;
};

declare function phrase(key: string, values?: Record<string, string | number>): string;
declare function callName(item: Item): string;
declare function range(length: number): number[];
declare function cardCells(game: Game, index: number): number[];
declare function callInWords(session: Session, index: number): string;
declare function shownName(session: Session, index: number): string;
declare function follow(): void;
declare function serialOf(game: Deal, index: number): string;
declare function byId(id: string): HTMLElement;
declare function make(tag: string, className: string, ...children: (Child | Child[])[]): HTMLElement;
declare function fill(element: HTMLElement, ...children: (Child | Child[])[]): HTMLElement;
declare function withAttributes(element: HTMLElement, attributes: Record<string, unknown>): HTMLElement;
declare function button(className: string, onPress: () => void, ...children: Child[]): HTMLElement;
declare function icon(name: string): SVGElement;
declare function words(text: string, className?: string): HTMLElement;
declare function setAvailable(control: HTMLElement, available: boolean): void;
