import { cpSync } from 'node:fs';
import path from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import electron, { type ElectronOptions } from 'vite-plugin-electron';
import { entriesOf, root } from './scripts/lib/project.mjs';
import { windowLaunch } from './scripts/lib/window.mjs';

/** Native modules, and packages that read their own data files. */
const unbundled = /^(better-sqlite3|keytar|pdfkit|fontkit|@node-rs\/[^/]+|@napi-rs\/[^/]+)(\/|$)/;
const isPackage = (id: string): boolean => !/^[.#\0]/.test(id) && !path.isAbsolute(id);

/** Each entry is bundled on its own, since each runs in its own process or thread. */
function nodeBundle(
  source: string,
  output: string,
  external: RegExp | typeof isPackage = unbundled,
): ElectronOptions {
  return {
    async onstart({ startup }) {
      const { args, env } = windowLaunch();
      await startup(args, { cwd: root, env });
    },
    vite: {
      root,
      logLevel: 'warn',
      build: {
        outDir: path.join(root, 'dist', path.dirname(output)),
        lib: {
          entry: path.join(root, source),
          formats: [output.endsWith('.cjs') ? 'cjs' : 'es'],
          fileName: () => path.basename(output),
        },
        target: 'node24',
        minify: false,
        reportCompressedSize: false,
        rolldownOptions: {
          platform: 'node',
          external: (id) => (external instanceof RegExp ? external.test(id) : external(id)),
        },
      },
    },
  };
}

const workers = entriesOf(path.join(root, 'electron/workers'))
  .filter((entry) => entry.isFile() && entry.name.endsWith('.ts'))
  .map(({ name }) => nodeBundle(`electron/workers/${name}`, `electron/${path.basename(name, '.ts')}.js`));

export default defineConfig({
  root: path.join(root, 'renderer'),
  base: '/',
  // Not under node_modules, which several checkouts may share.
  cacheDir: path.join(root, '.cache/vite'),
  logLevel: 'warn',
  build: {
    outDir: path.join(root, 'dist/renderer'),
    emptyOutDir: true,
    target: 'chrome146',
    // The content security policy allows no data: address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The window loads from disk, so download sizes do not matter.
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
  },
  plugins: [
    react(),
    {
      name: 'payment-page',
      // The server sends these files to the browser as they are.
      buildStart: () =>
        cpSync(path.join(root, 'server/payments/browser'), path.join(root, 'dist/server/browser'), {
          recursive: true,
          filter: (source) => !path.basename(source).startsWith('tsconfig'),
        }),
    },
    electron([
      nodeBundle('electron/main.ts', 'electron/main.js'),
      nodeBundle('electron/preload.ts', 'electron/preload.cjs'),
      ...workers,
      nodeBundle('server/practice/process.ts', 'server/practice.js', isPackage),
      nodeBundle('server/practice/studio-worker.ts', 'server/studio-worker.js', isPackage),
    ]),
  ],
});
