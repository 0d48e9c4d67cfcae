import { readFileSync } from 'node:fs';
import path from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import electron, { type ElectronOptions } from 'vite-plugin-electron';
import { entriesOf, root } from './scripts/lib/project.mjs';
import { completeServerFolder, serverNativeModules } from './scripts/lib/server-folder.mjs';
import { startUpList } from './scripts/lib/start-up-list.mjs';
import { windowLaunch } from './scripts/lib/window.mjs';

/** Native modules, and packages that read their own data files. */
const unbundled =
  /^(better-sqlite3(?:-multiple-ciphers)?|keytar|pdfkit|fontkit|harfbuzzjs|@node-rs\/[^/]+|@napi-rs\/[^/]+)(\/|$)/;

const onstart: ElectronOptions['onstart'] = async ({ startup }) => {
  const { args, env } = windowLaunch();
  await startup(args, { cwd: root, env });
};

/** Each entry is bundled on its own, since each runs in its own process or thread. */
function nodeBundle(source: string, output: string): ElectronOptions {
  return {
    onstart,
    vite: {
      root,
      logLevel: 'warn',
      plugins: [startUpList(path.parse(output).name)],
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
        license: { fileName: `licenses/${path.parse(output).name}.md` },
        rolldownOptions: {
          platform: 'node',
          external: (id) => unbundled.test(id),
        },
      },
    },
  };
}

const readsOwnFile = /(?<![\w.])readFileSync\(new URL\('([^']+)', import\.meta\.url\)\)/g;

/** Embeds the file that a package reads beside itself. Vite would make it a `data:` address, which Node cannot read. */
const embedDataFiles: Plugin = {
  name: 'embed-data-files',
  enforce: 'pre',
  transform: {
    filter: { code: 'readFileSync(new URL(' },
    handler: (code, id) =>
      code.replaceAll(
        readsOwnFile,
        (_call, file: string) =>
          `Buffer.from('${readFileSync(path.join(path.dirname(id), file), 'base64')}', 'base64')`,
      ),
  },
};

const serverFolder = path.join(root, 'dist/server');

/** The command line, the practice market and its drawing thread share their chunks, and need no Electron. */
const serverBundle: ElectronOptions = {
  onstart,
  vite: {
    root,
    logLevel: 'warn',
    plugins: [
      embedDataFiles,
      { name: 'server-folder', writeBundle: () => completeServerFolder(serverFolder) },
    ],
    build: {
      outDir: serverFolder,
      lib: {
        entry: {
          cli: path.join(root, 'server/launch.ts'),
          practice: path.join(root, 'server/practice-process.ts'),
          'studio-worker': path.join(root, 'server/practice/studio-worker.ts'),
        },
        formats: ['es'],
        fileName: (_format, name) => `${name}.js`,
      },
      target: 'node22',
      minify: false,
      reportCompressedSize: false,
      license: { fileName: 'LICENSES.md' },
      rolldownOptions: {
        platform: 'node',
        // pg-native is a driver that pg loads only when asked to.
        external: [...serverNativeModules, 'pg-native'],
        // In one folder, since code finds its files and its worker beside itself.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
};

const workers = entriesOf(path.join(root, 'electron/workers'))
  .filter((entry) => entry.isFile() && entry.name.endsWith('.ts'))
  .map(({ name }) => nodeBundle(`electron/workers/${name}`, `electron/${path.basename(name, '.ts')}.js`));

/** A feature's entry thus brings along only the components that its importer names. */
const loadsOnlyIfUsed = /^(?:renderer.features|shared)\W.*\.tsx?$/;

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
    license: { fileName: 'LICENSES.md' },
    // Each file is a request to the main process, so all that the first paint needs is one script and one style sheet.
    cssCodeSplit: false,
    rolldownOptions: {
      treeshake: {
        moduleSideEffects: (id) => (loadsOnlyIfUsed.test(path.relative(root, id)) ? false : undefined),
      },
      output: { codeSplitting: { groups: [{ name: 'shell', tags: ['$initial'] }] } },
    },
  },
  plugins: [
    react(),
    startUpList('window'),
    electron([
      nodeBundle('electron/main.ts', 'electron/main.js'),
      nodeBundle('electron/preload.ts', 'electron/preload.cjs'),
      ...workers,
      serverBundle,
    ]),
  ],
});
