import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { defineConfig } from 'vite';
import { root } from './project.mjs';

const source = path.join(root, 'renderer/verifier');

/** @param {string} code */
const allowed = (code) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`;

/**
 * Puts the script, the style and the libraries' licences in one page, whose policy allows those two and no request.
 * @type {import('vite').Plugin}
 */
const onePage = {
  name: 'one-page',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const [chunk, licences] = [bundle['verifier.js'], bundle['LICENSES.md']];
      if (chunk?.type !== 'chunk' || licences?.type !== 'asset')
        throw new Error('The verifier was not built.');
      const script = chunk.code.replaceAll(/<(?=\/script|!--)/gi, '\\x3c');
      const style = readFileSync(path.join(source, 'verifier.css'), 'utf8').replaceAll('\r', '');
      const policy = `default-src 'none'; script-src ${allowed(script)}; style-src ${allowed(style)}; base-uri 'none'; form-action 'none'`;
      const page = [
        '<!doctype html>',
        '<html lang="en">',
        '<meta charset="utf-8">',
        `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        '<title>Cimaise</title>',
        `<style>${style}</style>`,
        '<body>',
        '<noscript>This page needs JavaScript. Cette page a besoin de JavaScript.</noscript>',
        `<script>${script}</script>`,
        `<!--\n${String(licences.source).replaceAll(/-{2,}/g, '-')}\n-->\n`,
      ];
      for (const name of Object.keys(bundle)) delete bundle[name];
      this.emitFile({ type: 'asset', fileName: 'verifier.html', source: page.join('\n') });
    },
  },
};

/** The page that verifies an evidence archive from disk. The terminal and the server both hand it out. */
// oxlint-disable-next-line import/no-default-export -- Vite reads its settings there.
export default defineConfig({
  root: source,
  cacheDir: path.join(root, '.cache/vite-verifier'),
  logLevel: 'warn',
  build: {
    outDir: path.join(root, 'dist/server'),
    emptyOutDir: false,
    lib: {
      entry: path.join(source, 'main.ts'),
      formats: ['iife'],
      name: 'verifier',
      fileName: () => 'verifier.js',
    },
    // Whoever doubts the page can read it.
    minify: false,
    reportCompressedSize: false,
    license: { fileName: 'LICENSES.md' },
  },
  plugins: [onePage],
});
