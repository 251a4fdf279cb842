// Reads one call that someone has typed, by the same steps as play/typed_calls.py.

/** @typedef {Item & Partial<Record<"detail" | "clue" | "reworded" | "nickname" | "spoken" | "standInName" | "number", string>>} NamedItem */

/**
 * `found` has the indexes of the items that the text names: more than one, and it is ambiguous.
 * Where it has none, `nearest` may have an item to suggest.
 * @type {(game: {numbered: boolean, items: NamedItem[]}, typed: string) => {found: number[], nearest: number | null}}
 */
const readTypedCall = (() => {
  /** @type {Record<string, string>} */
  const PLAIN_LETTERS = { ł: "l", ø: "o", đ: "d", ı: "i", æ: "ae", œ: "oe" };
  // A suggestion may differ from what was typed in this share of its letters.
  const MOST_CHANGED = 0.4;

  /** @param {string} text */
  const folded = (text) =>
    text
      .normalize("NFKC")
      .toLowerCase()
      .replaceAll("ß", "ss")
      .replaceAll("ς", "σ")
      .replace(/[‘’]/g, "'")
      .replace(/[“”]/g, '"')
      .replace(/[–—−]/g, "-")
      .replaceAll("×", "x")
      .replaceAll("÷", "/")
      .replace(/\ufe0e|\ufe0f|\ufeff|\u200b/g, "")
      .replace(/\s+/g, " ")
      .replace(/ ?, ?/g, ",")
      .trim();

  /**
   * One spelling for "B 07", "b-7" and "B7", and for "4 × 3" and "4*3". "1 2" stays apart from "12".
   * @param {string} text
   */
  const compact = (text) =>
    folded(text)
      .replaceAll("*", "x")
      .replace(/^(\p{L}+) ?- ?(?=\d)/u, "$1")
      .replace(/0*(\d+)/g, "($1)")
      .replaceAll(" ", "");

  /**
   * One spelling for "Café-au-lait" and "cafe au lait", and for "03:45" and "3.45". "1-2" is not "12".
   * @param {string} text
   */
  const loose = (text) =>
    folded(text)
      .normalize("NFD")
      .replace(/[\u0300-\u036f]/g, "")
      .replace(/[łøđıæœ]/g, (letter) => PLAIN_LETTERS[letter])
      .replace(/([^\d '-])[ '-]+(?=[^ '-])/g, "$1")
      .replace(/(\d)[ '-]+(?=[^\d '-])/g, "$1")
      .replace(/^0?(\d\d?)[:.](\d\d)$/, "$1:$2");

  /** @param {NamedItem} item */
  const withDetail = ({ label, detail }) =>
    detail
      ? [
          ...[`- ${detail}`, `(${detail})`, `by ${detail}`, detail].map((end) => `${label} ${end}`),
          `${detail} - ${label}`,
        ]
      : [label];

  /**
   * The name of a number's picture matches with or without its article.
   * @param {NamedItem} item
   */
  const otherNames = ({ nickname, name, spoken, standInName, number }) => [
    ...[nickname, name, spoken, standInName, number],
    standInName?.replace(/^\p{L}{1,3}[ ’']/u, ""),
  ];

  /**
   * A stricter spelling wins, so "Polish" is never "polish".
   * @param {{numbered: boolean, items: NamedItem[]}} game
   * @param {string} typed
   * @param {string} [only] "word" or "clue"
   */
  function named({ numbered, items }, typed, only) {
    /**
     * @param {(text: string) => string} spell
     * @param {(item: NamedItem) => (string | undefined)[]} namesOf
     */
    const matching = (spell, namesOf) => {
      const wanted = spell(typed);
      return range(items.length).filter((at) =>
        namesOf(items[at]).some((one) => one && spell(one) === wanted),
      );
    };
    const exact = matching(
      (text) => text.trim(),
      ({ label, detail }) => [detail ? `${label} – ${detail}` : label],
    );
    for (const spell of numbered ? [folded, compact, loose] : [folded, loose]) {
      const labels = [exact, matching(spell, withDetail), matching(spell, (item) => [item.label])];
      const byWord = labels.find((found) => found.length) ?? [];
      const byClue = matching(spell, ({ clue, reworded }) => [clue, reworded]);
      const either = [...new Set([...byWord, ...byClue])];
      const any = either.length ? either : matching(spell, otherNames);
      const found = only === "word" ? byWord : only === "clue" ? byClue : any;
      if (found.length) return found;
    }
    return [];
  }

  /**
   * How many letters must be added, dropped or changed.
   * @param {string} one
   * @param {string} other
   */
  function distance(one, other) {
    let row = range(other.length + 1);
    for (let at = 0; at < one.length; at++) {
      const above = row;
      row = [at + 1];
      for (let to = 0; to < other.length; to++) {
        row.push(Math.min(row[to] + 1, above[to + 1] + 1, above[to] + Number(one[at] !== other[to])));
      }
    }
    return row[other.length];
  }

  /**
   * Only a number under the wrong heading has a suggestion: any other is as near as the next.
   * @param {{numbered: boolean, items: NamedItem[]}} game
   * @param {string} typed
   */
  function nearest({ numbered, items }, typed) {
    if (numbered) {
      const digits = typed.match(/\d+/g)?.map(Number).join(" ");
      const at = items.findIndex((item) => item.label === digits);
      return at < 0 ? null : at;
    }
    const text = loose(typed);
    const changed = items
      .map((item) => loose(item.label))
      .map((label) => distance(text, label) / Math.max(text.length, label.length, 1));
    const least = Math.min(...changed);
    return least <= MOST_CHANGED ? changed.indexOf(least) : null;
  }

  return (game, typed) => {
    const said = /^(word|clue) ?:(.+)$/is.exec(typed.trim());
    let found = named(game, typed);
    if (!found.length && said) found = named(game, said[2], said[1].toLowerCase());
    return { found, nearest: found.length ? null : nearest(game, typed) };
  };
})();
