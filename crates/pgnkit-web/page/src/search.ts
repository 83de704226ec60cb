// Decides which games the words in the search box mean.

import type { Wording } from "pgnkit";
import type { Row } from "./tasks.ts";
import { resultText } from "./words.ts";

const RESULTS = ["1-0", "0-1", "1/2-1/2"].map(resultText);
/** A dash or a `vs` between two names. One inside a date or a round stays. */
const BETWEEN_NAMES = /(?<=[\p{L}.])[-–—](?=\p{L})|\s(?:[-–—]|vs?\.?)\s/giu;

/** Each word must fit: as a result, as any of the game's text, or as part of a player's name. */
export function searchFor(
  typed: string,
  { mentions, matchesName }: Wording,
): (row: Row) => boolean {
  const all = typed.replace(BETWEEN_NAMES, " ").match(/\S+/g) ?? [];
  const asResult = (word: string) => resultText(word.replace(/[–—:]/, "-"));
  const results = all.map(asResult).filter((word) => RESULTS.includes(word));
  const words = all.filter((word) => !results.includes(asResult(word)));
  const isName = (some: string[], name = "") =>
    mentions(some.join(" "), name) || matchesName(some.join(" "), name);

  return ({ number, result, searchText, detail, players: [white, black] }) => {
    if (typed === `#${number}`) return true;
    if (results.some((wanted) => wanted !== result)) return false;
    if (words.length === 0 || mentions(words.join(" "), searchText)) return true;
    // `Magnus Carlsen 2019` is `Carlsen,M`, so what is not the event or the date names the players.
    const names = words.filter((word) => word.length < 3 || !mentions(word, detail));
    return names.some((_, at) => {
      const [first, second] = [names.slice(0, at), names.slice(at)];
      return (
        (isName(first, white) && isName(second, black)) ||
        (isName(first, black) && isName(second, white))
      );
    });
  };
}
