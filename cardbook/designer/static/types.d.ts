// What the designer's server sends and takes.

/** A value as a config writes it: text, or a list or mapping of such values. */
// biome-ignore lint/suspicious/noExplicitAny: its shape is the user's, and the server checks it
export type Written = any;
export type Path = (string | number)[];
export type Edit = { op: string; [part: string]: Written };

export interface Problem {
  severity: "error" | "warning";
  code: string;
  cause: string;
  mend: string;
  field: Path;
  file: string | null;
  line: number | null;
  /** It was found before the last change, which may have fixed it. */
  stale?: boolean;
  fixes: { text: string; value: Written; edits: Edit[] }[];
}

export interface Named {
  name: string;
  label: string;
  description?: string;
  picture?: string;
}

export interface Key {
  help: string;
  type: "text" | "switch" | "whole" | "choice" | "other";
  choices?: string[];
  least?: number;
  most?: number;
}

export interface PuzzleKind extends Named {
  sizes: number[];
  takes_items: boolean;
  /** The keys that only this kind has. */
  keys: Record<string, Key>;
}

/** The traits that `kinds/kind.py` describes. */
export interface GameKind {
  name: string;
  style: string;
  listed: boolean;
  lists_pictures: boolean;
  shows: string[];
  labels: Record<string, string>;
}

/** As `Field` in `kinds/kind.py`. */
export interface Field {
  key: string;
  label: string;
  example: string;
  ticks: string[];
  usual: string[];
  used_by: string[];
}

export interface Catalogue {
  keys: Record<"pack" | "print" | "game" | "level" | "plan" | "puzzle", Record<string, Key>>;
  styles: (Named & { kind: string; levels: Written[] })[];
  puzzles: PuzzleKind[];
  themes: Named[];
  pictures: (Named & { samples: string[] })[];
  words: Named[];
  patterns: Named[];
  bindings: Named[];
  languages: Named[];
  papers: string[];
  colours: { name: string; hex: string }[];
  kinds: Record<string, GameKind>;
  /** By role, the page that a pack with no games shows in its place. */
  stand_ins: Record<string, string>;
  limits: { upload_bytes: number; grid_side: number };
}

export interface Home {
  folder: string;
  occasions: {
    name: string;
    packs: { name: string; title: string; description: string; picture: string }[];
  }[];
  own: { id: string; title: string; description: string; made: boolean; picture: string }[];
}

export interface Prize {
  name: string;
  label: string;
  mask: string[];
  own: boolean;
  award: string | null;
  sponsor: string | null;
}

export interface Game {
  /** In the pack, where `column: each` makes several games of one. */
  number: number;
  values: Record<string, Written>;
  /** The written values over the style's. */
  with_style: Record<string, Written>;
  effective: Record<string, Written>;
  label: string;
  summary: string;
  picture: string;
}

export interface Pack {
  id: string;
  version: string;
  text: string;
  can_undo: boolean;
  can_redo: boolean;
  readable: boolean;
  sound: boolean;
  problems: Problem[];
  values: Record<string, Written>;
  effective: Record<string, Written>;
  players: { count: number; file: string | null; list: { name: string; age: number | null }[] };
  games: Game[];
  /** For each entry of `values.puzzles`, where its first page is in the books of those who get it. */
  puzzle_pages: { player: number; game: number; page: number }[][];
  /** It changes with the files that the config names, and with those built from it. */
  stamp: string;
  /** `current` is null until the server has worked it out. */
  made: { current: boolean | null } | null;
}

export interface Item {
  id: string | number;
  label: string;
  captioned: boolean;
  detail: string | null;
  clue: string | null;
  picture: string | null;
  out: boolean;
}

export interface Items {
  kind: string;
  source: string | null;
  total: number;
  items: Item[];
  editable: boolean;
}

export interface Table {
  file: string;
  path: Path;
  value: Record<string, Written>;
  sheets: string[];
  header: boolean;
  columns: { letter: string; heading: string; role: string | null }[];
  rows: string[][];
  total: number;
}

export interface PageChoice {
  role: string;
  game: number | null;
  label: string;
  for: "player" | "caller";
  picture: string;
}

export interface MadeFile {
  name: string;
  purpose: string;
  pages: number | null;
  url: string;
}

/** Players or games that have joined the pack since it was printed. */
export interface Addition {
  players: number[];
  games: number[];
  files: MadeFile[];
}

export interface Made {
  current: boolean;
  players: string[];
  player_count: number;
  /** The numbers of those whose cards no longer count. */
  void: number[];
  zip: string | null;
  call: string | null;
  folder: string;
  code: string;
  files: MadeFile[];
  added: Addition[];
  caller_changed: boolean;
  reprint: { for: string; files: MadeFile[] } | null;
  bundle: string | null;
  bundle_choices: { themes: string[]; papers: string[]; per_page: number[] } | null;
  advice: string[];
  lists: string[];
  steps: { text: string; picture: string }[];
}

export interface Job {
  state: "running" | "done" | "failed" | "cancelled";
  text: string;
  fraction: number;
  problems: Problem[];
  made: Made | null;
  summary: Pack["made"];
  version: string;
  stamp: string;
}

export interface Sharing {
  addresses: string[];
  url: string | null;
  picture: string;
  caller: string;
  players: { name: string; url: string; picture: string }[];
  invites: string;
  problems?: Problem[];
}
