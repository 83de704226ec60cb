import stockfish from "stockfish/package.json" with { type: "json" };

/** Its script finds its module by name, so their folder has the version in place of a hash. */
const ENGINE = `stockfish-${stockfish.version}/`;
/** The page calls `shareModuleOf`, so the pictures' module does the work of this one. */
const NEVER_LOADED = /^assets\/text(_bg)?-/;

/**
 * Tells the service worker the names of the page's files, which also makes it a new worker whenever
 * one of them changes.
 * @type {import("vite").Plugin}
 */
const listFiles = {
  name: "list-files",
  enforce: "post",
  generateBundle(_, bundle) {
    const assets = Object.keys(bundle).filter(
      (name) => name.startsWith("assets/") && !NEVER_LOADED.test(name),
    );
    const files = ["./", "icon.svg", "icon-192.png", "manifest.webmanifest", ...assets];
    const later = Object.keys(bundle).filter((name) => name.startsWith(ENGINE));
    const lists = `self.FILES=${JSON.stringify(files)};self.LATER_FILES=${JSON.stringify(later)};`;
    const worker = bundle["offline.js"];
    if (worker?.type === "chunk") worker.code = lists + worker.code;
  },
};

export default {
  // Relative addresses let the page be hosted in any folder.
  base: "./",
  plugins: [listFiles],
  build: {
    emptyOutDir: true,
    // The content security policy allows no `data:` addresses.
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: { index: "index.html", offline: "src/offline.ts" },
      // A service worker serves only the folder that it lies in.
      output: {
        assetFileNames: ({ names: [name = ""] }) =>
          name.startsWith("stockfish") ? ENGINE + name : "assets/[name]-[hash][extname]",
        entryFileNames: ({ name }) =>
          name === "offline" ? "offline.js" : "assets/[name]-[hash].js",
      },
    },
  },
  worker: { format: "es" },
  preview: { host: "127.0.0.1", port: 8064 },
};
