// What the tests share: sample files, the program to compare with, and a browser.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { zipSync } from "fflate";
import { chromium } from "playwright-core";
import { preview } from "vite";

export const INSTALLED = fileURLToPath(new URL("../node_modules/pgnkit", import.meta.url));

/** Its second game has an illegal move at line 4, column 13. */
export const BAD =
  '[White "Anna"]\n1. d4 *\n[White "Ben"]\n1. e4 e5 2. Ke3 *\n[White "Cy"]\n1. c4 *\n';

export function sample(name: string): Buffer {
  return readFileSync(new URL(`../../../../testdata/${name}.pgn`, import.meta.url));
}

/** An `.ods` file. Each row's cells are parted by spaces. */
export function workbook(...rows: string[]): Buffer {
  const cell = (text: string) =>
    `<table:table-cell office:value-type="string"><text:p>${text}</text:p></table:table-cell>`;
  const row = (text: string) =>
    `<table:table-row>${text.split(" ").map(cell).join("")}</table:table-row>`;
  const sheet = `<table:table table:name="A">${rows.map(row).join("")}</table:table>`;
  const members = {
    mimetype: Buffer.from("application/vnd.oasis.opendocument.spreadsheet"),
    "META-INF/manifest.xml": Buffer.from("<manifest:manifest/>"),
    "content.xml": Buffer.from(`<office:spreadsheet>${sheet}</office:spreadsheet>`),
  };
  return Buffer.from(zipSync(members));
}

/** The same as an `.xlsx` file. */
export function excelWorkbook(...rows: string[]): Buffer {
  const cell = (text: string) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const row = (text: string) => `<row>${text.split(" ").map(cell).join("")}</row>`;
  const kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const link = (kind: string, target: string) =>
    `<Relationships><Relationship Id="a" Type="${kinds}/${kind}" Target="${target}"/></Relationships>`;
  const members = Object.entries({
    "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
    "xl/workbook.xml": `<workbook xmlns:r="${kinds}"><sheets><sheet name="A" r:id="a"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/a.xml"),
    "xl/worksheets/a.xml": `<worksheet><sheetData>${rows.map(row).join("")}</sheetData></worksheet>`,
  });
  return Buffer.from(
    zipSync(Object.fromEntries(members.map(([name, xml]) => [name, Buffer.from(xml)]))),
  );
}

export function setting(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set: run the tests with \`cargo xtask web test\``);
  return value;
}

/** What the command line writes. */
export function program(args: string, input: Uint8Array | string): Buffer {
  const words = [...args.split(" "), "-o", "-"];
  return execFileSync(setting("PGNKIT"), words, { input, stdio: "pipe", maxBuffer: 1 << 28 });
}

/** The program that a variable names, or else one on `PATH` or where Debian keeps games. */
export function programPath(variable: string, names: string[]): string {
  // npm puts its packages' commands first, and the page's Stockfish has one that speaks no UCI.
  const isOwn = (folder: string) => !folder.includes("node_modules");
  const folders = [...setting("PATH").split(delimiter).filter(isOwn), "/usr/games"];
  const paths = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] ?? paths.find(existsSync);
  if (!path) throw new Error(`put ${names[0]} on PATH, or its path in ${variable}`);
  return path;
}

/** Serves a folder on loopback, below the root as most hosts would. */
export async function serve(folder: string) {
  const server = await preview({
    configFile: false,
    base: "/chess/",
    appType: "mpa",
    build: { outDir: folder },
    preview: { host: "127.0.0.1", port: 0 },
  });
  return { url: server.resolvedUrls?.local[0] ?? "", close: () => server.close() };
}

/** Serves a folder, and starts Chromium. */
export async function browse(folder: string) {
  const browser = await chromium.launch({ executablePath: programPath("CHROMIUM", ["chromium"]) });
  const server = await serve(folder);
  return { browser, url: server.url, close: () => browser.close().then(server.close) };
}
