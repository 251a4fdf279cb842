// Labels for keys and choices. A key with no label here gets one made from its name.

/** @type {Record<string, string>} */
const LABELS = {
  art: "Scenery",
  call_order: "Print the order of calls",
  captions: "Print each picture’s name",
  cards_per_player: "Cards for each player",
  deal: "Items on more than one card",
  description: "A note for yourself",
  duplex: "Printing both sides",
  extends: "Based on",
  fit: "Photos in their squares",
  footer: "Line at the foot of each page",
  free: "Free square",
  headers: "Column headings",
  large: "Large print",
  length: "Calls until the last prize",
  ledger: "A ledger of books sold, and a page for the door",
  markers: "Counters to cut out",
  max_pages: "Most pages in one file",
  notes: "House rules or notes",
  orders: "Different orders of calls",
  per_game: "A file for each game too",
  per_page: "Cards on a page",
  play: "How is it played?",
  prompt: "What the caller holds up",
  serials: "Card numbers and pack code",
  show: "Shown as",
  sorted: "Columns in order",
  tokens: "Caller’s tokens",
  wording: "What the caller says",
};

/** @type {Record<string, Record<string, string>>} */
const CHOICES = {
  art: { full: "Whole scene", light: "On white paper", none: "Plain" },
  deal: { repeat: "Allowed", once: "Never" },
  duplex: { auto: "My printer does it", manual: "I turn the paper" },
  fit: { whole: "Whole photo", fill: "Fill the square" },
  ink: { low: "Save ink", mono: "Black only" },
  play: { called: "Called", spot: "I spy", mingle: "Mingle", "fill-in": "Fill in" },
  wording: { plain: "Just the number", family: "Family nicknames", traditional: "Traditional nicknames" },
  winners: { one: "No ties", turns: "Take turns", staggered: "One by one", together: "Everyone" },
};

/** @param {string} name */
export const capitalised = (name) => name.charAt(0).toUpperCase() + name.slice(1);

/** @param {string} key */
export const labelOf = (key) => LABELS[key] ?? capitalised(key.replaceAll("_", " "));

/**
 * @param {string[]} names
 * @param {Record<string, string>} labels
 */
export const labelled = (names, labels = {}) =>
  names.map((name) => ({ name, label: labels[name] ?? capitalised(name.replaceAll("-", " ")) }));

/**
 * @param {string} key
 * @param {string[]} names
 */
export const choicesOf = (key, names) => labelled(names, CHOICES[key]);

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} path */
export const fileName = (path) => path.split(/[\\/]/).at(-1) ?? path;
