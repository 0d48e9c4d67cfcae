import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readFolder } from '#server/office/content/read-folder.ts';
import { temporaryFolder } from '#tests/support/folders.ts';

const page = '# Été\n\nOne.\n\nTwo.\n\n- Zoé\n';

test.each([
  ['old Mac line ends', page.replaceAll('\n', '\r')],
  ['doubled Windows line ends', page.replaceAll('\n', '\r\r\n')],
  ['no-break spaces', page.replaceAll(' ', '\u00a0')],
  ['a terminal’s colours', page.replace('One.', '\u001B[32mOne.\u001B[0m')],
  ['Windows-1252', Buffer.from(page, 'latin1')],
  ['UTF-16', Buffer.from(`\uFEFF${page}`, 'utf16le')],
])('a page with %s keeps its headings, paragraphs and lists', async (_, content) => {
  const { path, remove } = temporaryFolder();
  onTestFinished(remove);
  writeFileSync(join(path, 'about.fr.md'), content);
  expect((await readFolder(path)).get('about.fr.md')).toBe(page);
});
