// Respells CSV so that Excel, which asks no questions on a double click, takes it as it is meant.

import { resultText } from "./words.ts";

/** Without it, Excel reads the file in an older encoding. */
const BYTE_ORDER_MARK = "\uFEFF";
const CELL_OR_COMMA = /"(?:[^"]|"")*"|[^,\r\n]+|,/g;
/** The whole table may be longer than a string can be. */
const BYTES_AT_ONCE = 1 << 20;

export function forExcel(csv: Uint8Array): string[] {
  // Where a half is 0,5, Excel parts cells at semicolons, and takes 12.5 for a day in May.
  const hasDecimalComma = (0.5).toLocaleString(navigator.language).includes(",");
  const respell = (cell: string) => {
    // It would take 1-0 for January 2000.
    if (/^(1-0|0-1|1\/2-1\/2)$/.test(cell)) return resultText(cell);
    if (!hasDecimalComma) return cell;
    return cell === "," ? ";" : cell.replace(/^(-?\d+)\.(\d+)$/, "$1,$2");
  };
  const parts = [BYTE_ORDER_MARK];
  for (let start = 0; start < csv.length; ) {
    const end = csv.indexOf(0x0a, start + BYTES_AT_ONCE) + 1 || csv.length;
    parts.push(new TextDecoder().decode(csv.subarray(start, end)).replace(CELL_OR_COMMA, respell));
    start = end;
  }
  return parts;
}
