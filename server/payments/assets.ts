import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

const mediaTypes: Readonly<Record<string, string>> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.woff2': 'font/woff2',
};

/** The files of `browser/`, which the build copies beside the bundled server. */
const ownFiles = ['page.css', 'page.js', 'paypal.js', 'practice.js', 'stripe.js'];

/** The packages that those scripts import: the name that each is served under, its specifier and its file. */
const libraries = [
  { name: 'paypal-js.js', specifier: '@paypal/paypal-js', file: '@paypal/paypal-js' },
  { name: 'stripe-js.js', specifier: '@stripe/stripe-js/pure', file: '@stripe/stripe-js/dist/pure.mjs' },
];

const fonts = [
  { name: 'sans.woff2', file: '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2' },
  {
    name: 'serif.woff2',
    file: '@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-normal.woff2',
  },
];

export const ASSETS_PATH = '/pay/assets/';

export const importMap = {
  imports: Object.fromEntries(libraries.map(({ name, specifier }) => [specifier, ASSETS_PATH + name])),
};

export async function readAsset(name: string): Promise<{ type: string; content: Buffer } | undefined> {
  const packaged = [...libraries, ...fonts].find((asset) => asset.name === name);
  const type = mediaTypes[extname(name)];
  if (!type || !(packaged || ownFiles.includes(name))) return undefined;
  const path = packaged
    ? new URL(import.meta.resolve(packaged.file))
    : join(import.meta.dirname, 'browser', name);
  return { type, content: await readFile(path) };
}
