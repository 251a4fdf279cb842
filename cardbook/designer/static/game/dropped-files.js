// Gives the user's photos, or a list file, to a game.

/** @import { Upload } from "../controls/files.js" */
import { choose } from "../controls/dialog.js";
import { upload } from "../controls/files.js";
import { counted, fileName } from "../core/labels.js";
import { edit, undoOrRedo } from "../core/save-queue.js";
import { gameIndex, goTo, kindOf, kindThatLists, lookUp, pack, toast } from "../core/state.js";
import { takeCover } from "../panels/look.js";
import { addGame } from "./game-list.js";
import { builtInSource } from "./items.js";

/** With fewer, no two cards could differ. */
const FEWEST_FOR_A_GAME = 3;

/** @param {Upload[]} uploads */
const picturesIn = (uploads) => uploads.filter(({ kind }) => kind === "picture");

/** @param {Upload[]} uploads */
const countOf = (uploads) => uploads.reduce((total, { count = 1 }) => total + count, 0);

/** @param {File[]} files For the game that is open. If none is, the user is asked. */
export async function takeItems(files) {
  const uploads = await upload(files, ["picture", "list"]);
  if (!uploads.length) return;
  if (gameIndex() >= 0) return giveUploads(gameIndex(), uploads);
  const pictures = picturesIn(uploads);
  const kind = kindThatLists(pictures.length > 0);
  const games = [...pack().games.entries()].filter(([, game]) => kindOf(game) === kind);
  const tooFew = pictures.length > 0 && countOf(pictures) < FEWEST_FOR_A_GAME;
  const forCover = files.length === 1 && pictures.length === 1 && !pictures[0].count;
  if (tooFew && !forCover && !games.length) {
    return toast(`A new game needs at least ${FEWEST_FOR_A_GAME} pictures, and the cover takes one.`);
  }
  const place = await choose(
    "Where should it go?",
    `You dropped ${pictures.length ? counted(countOf(pictures), "picture") : fileName(uploads[0].path)}.`,
    {
      ...Object.fromEntries(games.map(([at, { label }]) => [at, `On the cards of ${label}`])),
      ...(!tooFew && { new: "In a new game" }),
      ...(forCover && { cover: "On the cover" }),
    },
  );
  if (place === "cover") {
    goTo("look");
    await takeCover(files);
  } else if (place === "new") {
    if (await addGame(kind.style)) await giveUploads(gameIndex(), uploads, { fit: true });
  } else if (place) {
    goTo(`game-${Number(place) + 1}`);
    await giveUploads(Number(place), uploads, { join: true });
  }
}

/**
 * @param {number} game
 * @param {Upload[]} uploads
 * @param {{ fit?: boolean, join?: boolean }} options With `fit`, the card's size is nobody's choice yet.
 *   With `join`, photos join a built-in set, which they would otherwise replace.
 */
export async function giveUploads(game, uploads, { fit = false, join = false } = {}) {
  const pictures = picturesIn(uploads);
  const kind = kindThatLists(pictures.length > 0);
  const path = ["games", game, kind.name];
  const restyle = kindOf(pack().games[game]) === kind ? [] : [{ op: "style", game, style: kind.style }];
  // The new style may bring back photos that the game had before.
  const replace = restyle.length ? "unless-own" : !join && Boolean(builtInSource(game));
  const { version } = pack();
  const had = [lookUp(path) ?? []].flat().map((one) => one.image ?? one);
  const grid = () => lookUp(["games", game, "grid"]);
  const before = grid();
  await edit(
    ...restyle,
    pictures.length
      ? { op: "add_items", game, values: pictures.map(({ path }) => path), replace, fit }
      : { op: "use_file", path, value: uploads[0].path, fit },
  );
  if (pack().version === version) return;
  const unused = uploads.length - (pictures.length || 1);
  const notes = [
    pictures.length
      ? `Added ${counted(countOf(pictures.filter(({ path }) => !had.includes(path))), "picture")}.`
      : `Using ${fileName(uploads[0].path)}.`,
    unused && `Left out ${counted(unused, "list")}.`,
    (fit || !restyle.length) &&
      grid() &&
      grid() !== before &&
      `The cards are ${grid().replace("x", " × ")} until you add more.`,
  ];
  toast(notes.filter(Boolean).join(" "), { undo: () => undoOrRedo("undo") });
}
