// Joins the parts: a source fills the list, a game fills the viewer, and the downloads follow both.

import { loadWording, shareModuleOf, type Wording } from "pgnkit";
import sample from "../sample.pgn?raw";
import { Background, latestOnly, Stopped } from "./background.ts";
import { byId, save, showProgress } from "./dom.ts";
import { Downloads } from "./downloads.ts";
import { Editor } from "./editor.ts";
import { showFaults } from "./faults.ts";
import { Finder } from "./finder.ts";
import { GameList } from "./game-list.ts";
import { offerOfText, onInput } from "./input.ts";
import { showEncoding, showTrouble } from "./notices.ts";
import { onPane } from "./panes.ts";
import { Played } from "./played.ts";
import { Reviewer } from "./review.ts";
import type { Offer, Source } from "./source.ts";
import type { Answer, Row } from "./tasks.ts";
import { type View, Viewer } from "./viewer.ts";
import { messageOf, sentence, stemOf } from "./words.ts";

interface Choice {
  source: Source;
  row: Row;
}

const BYTES_WORTH_A_PROGRESS_BAR = 200_000;

// The board needs that module at once.
shareModuleOf("image");

const reader = new Background();
const background = new Background();
let listing: Answer<"open"> | undefined;
let chosen: Choice | undefined;
let view: View | undefined;
let isMendUnsaved = false;
/** Settles when the game that was chosen last is on the board. */
let showing = Promise.resolve();

const viewer = new Viewer(background, (changed) => {
  view = changed;
  finder.setBoard(changed);
  updateSelection();
});
const reviewer = new Reviewer(viewer.assessment, (shown) => {
  if (!shown) return updateSelection();
  viewer.setNotes(shown);
  reviewer.setGame(shown);
});
const played = new Played({
  play: (uci) => viewer.play(uci),
  showGame: (number, ply) =>
    list.choose(
      finder.found.find((row) => row.number === number),
      ply,
    ),
});
const downloads = new Downloads(
  (look) => viewer.setLook(look),
  () => finder.settling.then(() => showing).then(() => viewer.settling),
);
const list = new GameList(
  () => finder.settling,
  (row, ply) => {
    if (listing) showing = openGame({ source: listing.source, row, ply });
  },
);
const finder = new Finder((found) => {
  list.setRows(found, finder.sort);
  // A download is of the chosen game, so that must be one that was found.
  if (!list.showsChosen) list.choose(found[0]);
  updateSelection();
});
const editor = new Editor(async (text, mended) => {
  const offer = {
    ...offerOfText(text, mended?.offer.name),
    readLetters: mended?.offer.readLetters,
  };
  const isOpened = await open(offer, mended !== undefined);
  if (isOpened && mended) setMendUnsaved(true);
  return isOpened;
});

const openGame = latestOnly(async ({ ply, ...choice }: Choice & { ply: number | undefined }) => {
  const { source, row } = choice;
  const { reviews } = reviewer;
  const shown = await background.run("game", { source, number: row.number, reviews });
  const wording = await loadWording();
  if (source !== listing?.source) return;
  // A review that has ended meanwhile may be of this very game.
  if (reviews !== reviewer.reviews) return list.choose(row, ply);
  chosen = choice;
  viewer.setGame(shown, row, wording, ply);
  reviewer.setGame(shown);
});

function updateSelection(): void {
  if (!view || !listing || chosen?.source !== listing.source) return;
  const [{ found: listed, isFiltered, sort }, { reviews }] = [finder, reviewer];
  const knownWarnings = listing.messages;
  const selection = { ...chosen, view, listed, isFiltered, sort, reviews, knownWarnings };
  downloads.select(selection);
  played.select(selection);
}

/** What has no game to show leaves those that are open as they were. `isSame` keeps the user's place. */
async function open(offer: Offer, isSame = false): Promise<boolean> {
  const [next, wording] = await Promise.all([read(offer), loadWording()]);
  const { source, rows, faults } = next;
  showTrouble(source.leftOut);
  if (next.summary.games === 0) return false;
  if (rows.length === 0 && !isSame) {
    const why = `No game in ${offer.name} can be read. ${sentence(faults[0]?.message ?? "")}.`;
    showTrouble([...source.leftOut, why], () => {
      if (!mayLoseMend()) return;
      showTrouble(source.leftOut);
      show(next, wording, false);
    });
    return false;
  }
  if (!isSame && !mayLoseMend()) return false;
  if (listing && offer.files === listing.source.offer.files) {
    await editor.carry(listing.source, source);
  }
  show(next, wording, isSame);
  return true;
}

function show(next: Answer<"open">, wording: Wording, isSame: boolean): void {
  const { source, rows } = next;
  if (listing) editor.forget(listing.source);
  if (!isSame) {
    setMendUnsaved(false);
    reviewer.forgetAll();
    downloads.forgetTitle();
  }
  listing = next;

  byId("source-name").textContent = source.offer.name;
  byId("edit").hidden = !Editor.showsWhole(source);
  byId("workspace").hidden = rows.length === 0;
  const kept = rows.find(({ number }) => isSame && number === chosen?.row.number);
  list.choose(kept ?? rows[0]);
  finder.setGames(source, rows, wording, isSame);
  showEncoding(source.encoding, (encoding) => void open({ ...source.offer, encoding }, true));
  showFaults(next, {
    edit: (fault) => void editor.open(source, fault),
    readLetters: (readLetters) => void open({ ...source.offer, readLetters }, true),
    showGame(number) {
      list.choose(rows.find((row) => row.number === number));
      byId("viewer").scrollIntoView({ block: "nearest" });
    },
  });
}

/** Lists the games, in place of any file that is still being read. */
async function read(offer: Offer) {
  const [notice, bar] = [byId("loading"), byId<HTMLProgressElement>("loading-bar")];
  reader.stop();
  byId("loading-name").textContent = `Reading ${offer.name}`;
  showProgress(bar, 0);
  const bytes = offer.files.reduce((sum, { data }) => sum + data.size, 0);
  notice.hidden = bytes < BYTES_WORTH_A_PROGRESS_BAR;
  const read = await reader.run("open", offer, (done) => showProgress(bar, done));
  notice.hidden = true;
  return read;
}

function setMendUnsaved(isUnsaved: boolean): void {
  isMendUnsaved = isUnsaved;
  byId("save").hidden = !isUnsaved;
}

function mayLoseMend(): boolean {
  if (!listing || !(isMendUnsaved || editor.isMending(listing.source))) return true;
  return confirm(`Your changes to ${listing.source.offer.name} are not saved. Leave them?`);
}

onPane(() => played.refresh());
byId("paste").onclick = () => editor.openBlank();
byId("edit").onclick = () => listing && editor.open(listing.source);
byId("save").onclick = () => {
  if (listing) save(listing.source.file, `${stemOf(listing.source.offer.name)}-mended.pgn`);
  setMendUnsaved(false);
};
window.onbeforeunload = (event) => {
  if (isMendUnsaved || editor.hasTyping) event.preventDefault();
};
window.onunhandledrejection = (event) => {
  if (event.reason instanceof Stopped) return event.preventDefault();
  byId("loading").hidden = true;
  showTrouble([`${messageOf(event.reason)}.`]);
};
onInput(
  (offer) => void open(offer),
  () => editor.isOpen,
);
// The rest of the page's files are fetched only once the first screen has its own.
void open(offerOfText(sample, "Sample games"))
  .then(() => showing)
  .then(() => viewer.settling)
  .then(() => downloads.previewing)
  .finally(() => navigator.serviceWorker?.register("./offline.js").catch(() => {}));
