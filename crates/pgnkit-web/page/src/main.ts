// Joins the parts: a source fills the list, a game fills the viewer, and the downloads follow both.

import { loadWording } from "pgnkit";
import sample from "../sample.pgn?raw";
import { Background, latestOnly, Stopped } from "./background.ts";
import { byId, showProgress } from "./dom.ts";
import { Downloads } from "./downloads.ts";
import { showFaults } from "./faults.ts";
import { GameList } from "./game-list.ts";
import { editorFor, onInput } from "./input.ts";
import type { Row, Source } from "./tasks.ts";
import { type View, Viewer } from "./viewer.ts";
import { messageOf } from "./words.ts";

const BYTES_WORTH_A_PROGRESS_BAR = 200_000;

const reader = new Background();
const background = new Background();
let source: Source = { name: "Sample games", file: new Blob([sample]) };
let chosen: { source: Source; row: Row } | undefined;
let view: View | undefined;

const viewer = new Viewer(background, (changed) => {
  view = changed;
  updateDownloads();
});
const downloads = new Downloads((look) => viewer.setLook(look));
const list = new GameList((row) => void openGame({ source, row }), updateDownloads);

const openGame = latestOnly(async (choice: { source: Source; row: Row }) => {
  const { game, pgn } = await background.run("game", { ...choice, number: choice.row.number });
  const wording = await loadWording();
  if (choice.source !== source) return;
  chosen = choice;
  viewer.setGame(game, pgn, choice.row, wording);
});

function updateDownloads(): void {
  if (!view || chosen?.source !== source) return;
  downloads.select({ ...chosen, view, listed: list.found, isFiltered: list.isFiltered });
}

async function open(next: Source): Promise<void> {
  const [listing, edit, wording] = await Promise.all([read(next), editorFor(next), loadWording()]);
  source = next;
  byId("source-name").textContent = source.name;
  Object.assign(byId("edit"), { hidden: !edit, onclick: () => edit?.() });
  byId("workspace").hidden = listing.rows.length === 0;
  const isEmpty = listing.rows.length + listing.errors === 0;
  complain(isEmpty ? `There are no games in ${source.name}` : undefined);
  list.setRows(listing.rows, wording);
  showFaults(listing, {
    edit,
    readLetters: (readLetters) => void open({ ...next, readLetters }),
    showGame(number) {
      list.choose(number);
      byId("viewer").scrollIntoView({ block: "nearest" });
    },
  });
}

/** Lists the games, in place of any file that is still being read. */
async function read(next: Source) {
  const [notice, bar] = [byId("loading"), byId<HTMLProgressElement>("loading-bar")];
  reader.stop();
  byId("loading-name").textContent = `Reading ${next.name}`;
  showProgress(bar, 0);
  notice.hidden = next.file.size < BYTES_WORTH_A_PROGRESS_BAR;
  const listing = await reader.run("list", next, (done) => showProgress(bar, done));
  notice.hidden = true;
  return listing;
}

function complain(message: string | undefined): void {
  Object.assign(byId("trouble"), { hidden: !message, textContent: `${message}.` });
}

window.onunhandledrejection = (event) => {
  if (event.reason instanceof Stopped) return event.preventDefault();
  byId("loading").hidden = true;
  complain(messageOf(event.reason));
};
onInput((next) => void open(next));
void open(source);
