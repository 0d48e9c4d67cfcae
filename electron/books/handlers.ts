import path from 'node:path';
import { historyFileName } from '#shared/exports/history-sheet.ts';
import { Refusal } from '#shared/failures/failure.ts';
import type { Handlers } from '../ipc/handlers.ts';
import { errorCode, replaceFile } from '../storage/files.ts';
import type { Terminal } from '../terminal.ts';

const UNWRITABLE = ['EACCES', 'EBUSY', 'EISDIR', 'ENAMETOOLONG', 'ENOENT', 'ENOTDIR', 'EPERM', 'EROFS'];

export function bookHandlers({ membership, state, platform }: Terminal): Handlers<'books'> {
  return {
    'books.portfolio'() {
      const account = membership.require();
      return account.read((mirror) =>
        mirror.report('portfolio', account.member.curr, state.now.preferences.costMethod),
      );
    },
    'books.history': (page) => membership.require().read((mirror) => mirror.query('history', page)),
    'books.artworks': () => membership.require().read((mirror) => mirror.report('artworks')),
    async 'books.export'(list) {
      const account = membership.require();
      const timeZone = state.now.preferences.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
      const locale = { language: state.now.preferences.language, timeZone };
      const file = await platform.askWhereToSave(historyFileName(list.tab, Date.now(), locale));
      if (file === undefined) return null;
      const fileName = path.basename(file);
      try {
        const rows = await account.read((mirror) =>
          replaceFile(file, (temporary) => mirror.report('writeCsv', temporary, list, locale)),
        );
        return { fileName, rows };
      } catch (error) {
        throw UNWRITABLE.includes(errorCode(error)) ? new Refusal('cannot_write', { file: fileName }) : error;
      }
    },
    'books.withdrawals': (page) => membership.require().read((mirror) => mirror.query('withdrawals', page)),
    async 'books.sync'() {
      await membership.require().sync();
      return null;
    },
  };
}
