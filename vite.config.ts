import path from "node:path";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { isServerOnly } from "./scripts/import-rules.js";
import { precompress } from "./scripts/precompress.js";
import { webPlugins } from "./scripts/web-plugins.js";

function keepSecretsOut(): Plugin {
  return {
    name: "keep-secrets-out",
    applyToEnvironment: ({ name }) => name === "client",
    load(id) {
      const file = path.relative(import.meta.dirname, id).replaceAll("\\", "/");
      if (isServerOnly(file)) this.error(`${file} must not reach the browser`);
    },
  };
}

export default defineConfig({
  plugins: [react(), keepSecretsOut(), precompress(), ...webPlugins()],
  builder: {},
  environments: {
    client: {
      // The content security policy allows files from the hub, and no data URL for fonts.
      // La Plonge's stage, with three.js, is one large script that loads only when it is opened.
      build: { outDir: "dist/web", assetsInlineLimit: 0, chunkSizeWarningLimit: 800 },
    },
    ssr: {
      build: {
        outDir: "dist/node",
        copyPublicDir: false,
        rolldownOptions: {
          input: {
            main: "src/cli/main.ts",
            worker: "src/cli/worker.ts",
            library: "src/cli/library.ts",
            kernel: "src/kernel/public.ts",
          },
          output: { chunkFileNames: "[name]-[hash].js" },
        },
      },
    },
  },
  server: {
    proxy: {
      // The Host header must stay the page's, or the server would see a foreign origin.
      "/api": {
        target: `http://127.0.0.1:${process.env.LUDOTHEQUE_PORT ?? 8421}`,
        changeOrigin: false,
        ws: true,
      },
    },
  },
});
