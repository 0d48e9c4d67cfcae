import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { storeFile } from '#server/platform/files/files.ts';
import { openHeadless, outcomeOf } from '../support/headless.ts';
import { openScene } from '../support/scene.ts';

async function withViewer(installed = true) {
  const { market, proxy } = await openScene();
  const opened: string[] = [];
  const terminal = await openHeadless(proxy.url, {
    openFile(file) {
      opened.push(file);
      return Promise.resolve(installed);
    },
  });
  return {
    proxy,
    opened,
    home: terminal.home,
    store: (text, extension: 'pdf' | 'png' = 'pdf') =>
      storeFile(market.context, { extension, content: Buffer.from(text) }),
    open: (file, name = 'Notice') => outcomeOf(terminal.run('files.open', { path: file, name })),
  };
}

test('a document opens under a plain name in its own folder, and again offline', async () => {
  const { store, open, opened, proxy, home } = await withViewer();
  const file = await store('%PDF-1.7 notice');
  expect(await open(file, 'Titre de propriété')).toBe('ok');
  await proxy.stop();
  for (const name of ['../a/b: "c".exe', 'NUL', '']) expect(await open(file, name)).toBe('ok');
  expect(opened.map((each) => path.basename(each))).toEqual([
    'Titre de propriété.pdf',
    'a b c exe.pdf',
    'Document.pdf',
    'Document.pdf',
  ]);
  for (const each of opened) {
    expect(path.join(each, '../..')).toBe(path.join(home, 'documents'));
    expect(readFileSync(each, 'utf8')).toBe('%PDF-1.7 notice');
  }
});

test('only a PDF reaches the viewer, and a missing viewer is reported', async () => {
  const { store, open, opened } = await withViewer(false);
  expect(await open(await store('plain text'))).toBe('not_a_pdf');
  expect(await open(await store('%PDF-1.7', 'png'))).toBe('not_a_pdf');
  expect(await open('../settings.pdf')).toBe('invalid_input');
  expect(opened).toEqual([]);
  expect(await open(await store('%PDF-1.7'))).toBe('no_viewer');
});
