export default {
  // Relative addresses let the page be hosted in any folder.
  base: "./",
  build: {
    emptyOutDir: true,
    // The content security policy allows no `data:` addresses.
    assetsInlineLimit: 0,
  },
  worker: { format: "es" },
  preview: { host: "127.0.0.1", port: 8064 },
};
