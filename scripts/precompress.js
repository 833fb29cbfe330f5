import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

/** The two levels above take ten times as long, and a host waits for the build. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

/** Writes compressed copies beside each text asset. Browsers accept Brotli over HTTPS only. */
export function precompress() {
  return {
    name: "precompress",
    applyToEnvironment: ({ name }) => name === "client",
    writeBundle({ dir }) {
      const folder = path.join(dir, "assets");
      for (const name of readdirSync(folder).filter((file) => /\.(js|css|svg|json)$/.test(file))) {
        const file = path.join(folder, name);
        const text = readFileSync(file);
        writeFileSync(`${file}.gz`, gzipSync(text, { level: 9 }));
        writeFileSync(`${file}.br`, brotliCompressSync(text, BROTLI));
      }
    },
  };
}
