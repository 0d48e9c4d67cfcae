import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { readAllContent, readSite, replaceContent } from '#server/platform/content/content.ts';
import { readSnapshot, transact } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { count } from '#server/platform/spreadsheets/problem.ts';
import { contentNames, documentNames } from '#shared/content-names.ts';
import {
  operatorCommand,
  printResult,
  readingCommand,
  withMarketplace,
  type DataOptions,
} from './operator-command.ts';

const layout = `
The folder holds any of:
  NAME.en.md, NAME.fr.md    ${contentNames.join(', ')}
  NAME.en.pdf, NAME.fr.pdf  ${documentNames.join(', ')}
  site.json                 the company's details and links
  the pictures that the pages show`;

const importContent = operatorCommand('import')
  .description('publish a folder of pages, in place of all those published before')
  .argument('<dir>', 'the folder')
  .addHelpText('after', layout)
  .action(async (directory: string, options: DataOptions) => {
    // Loaded only here, to keep the other commands quick.
    const { readFolder } = await import('../content/read-folder.ts');
    const folder = await readFolder(directory);
    const { removed, email } = await withMarketplace(options, 'create', (context) =>
      transact(context, async (tx) => {
        const before = await tx.db.selectFrom('content').select('name').orderBy('name').execute();
        await replaceContent(tx, folder);
        const gone = before.map(({ name }) => name).filter((name) => !folder.has(name));
        return { removed: gone, email: (await readSite(tx)).email };
      }),
    );
    const lines = [
      `Published ${count(folder.size, 'file')}.`,
      removed.length > 0 && `No longer published: ${removed.join(', ')}.`,
      !email &&
        'site.json gives no email, so contact messages are not mailed. Read them with "contact list".',
    ];
    printResult(
      options,
      { ok: true, published: [...folder.keys()], removed },
      lines.filter(Boolean).join('\n'),
    );
  });

const exportContent = readingCommand('export')
  .description('write what is published to a new folder, to edit and import')
  .argument('<dir>', 'a new or empty folder')
  .action(async (directory: string, options: DataOptions) => {
    const files = await withMarketplace(options, 'refuse', (context) =>
      readSnapshot(context, readAllContent),
    );
    await mkdir(directory, { recursive: true });
    if ((await readdir(directory)).length > 0)
      throw new OperatorError(
        `${directory} is not empty. Name a new folder, so that nothing is overwritten.`,
      );
    for (const [name, content] of files) {
      await mkdir(dirname(join(directory, name)), { recursive: true });
      await writeFile(join(directory, name), content);
    }
    printResult(
      options,
      { ok: true, files: [...files.keys()] },
      `Wrote ${count(files.size, 'file')} to ${directory}.\n${layout}`,
    );
  });

export const contentCommand = new Command('content')
  .description('the public pages and the footer')
  .addCommand(importContent)
  .addCommand(exportContent);
