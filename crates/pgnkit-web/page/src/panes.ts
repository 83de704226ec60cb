// The tabs above the moves, which show one of three panes.

import { byId } from "./dom.ts";

const PANES = ["moves", "mistakes", "played"] as const;
export type Pane = (typeof PANES)[number];

export function onPane(listener: () => void): void {
  for (const pane of PANES) {
    byId(`show-${pane}`).onclick = () => {
      for (const other of PANES) {
        byId(other).hidden = other !== pane;
        byId(`show-${other}`).ariaPressed = String(other === pane);
      }
      listener();
    };
  }
}

export function showPane(pane: Pane): void {
  byId(`show-${pane}`).click();
}

/** A pane with nothing to show has no tab. */
export function offerPane(pane: Pane, isOffered: boolean): void {
  byId(`show-${pane}`).hidden = !isOffered;
  if (!isOffered && !byId(pane).hidden) showPane("moves");
}
