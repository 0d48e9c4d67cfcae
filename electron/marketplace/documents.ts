import path from 'node:path';
import { Refusal } from '#shared/failures/failure.ts';
import { VIEWED_FOLDER } from '../copies/folders.ts';
import type { Handlers } from '../ipc/handlers.ts';
import { errorCode, readIfPresent, saveFile } from '../storage/files.ts';
import type { Terminal } from '../terminal.ts';

/** At three bytes a character, the name still fits every file system. */
const MAX_NAME_LENGTH = 80;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** A title comes from the marketplace, so only its words reach the file's name. */
function fileNameOf(title: string): string {
  const words = title
    .slice(0, MAX_NAME_LENGTH)
    .replaceAll(/[^\p{L}\p{M}\p{N}’()-]+/gu, ' ')
    .trim();
  return `${words === '' || WINDOWS_DEVICE.test(words) ? 'Document' : words}.pdf`;
}

export function documentHandlers({ media, membership, platform }: Terminal): Handlers<'files'> {
  return {
    async 'files.open'({ path: file, name }) {
      const { ext, name: digest } = path.posix.parse(file);
      if (ext !== '.pdf') throw new Refusal('not_a_pdf');
      const content = await media.read(file, membership.books?.vault);
      if (content.toString('latin1', 0, 4) !== '%PDF') throw new Refusal('not_a_pdf');

      // The viewer gets a copy under a readable name, and cannot alter the cache.
      const copy = path.join(platform.home, VIEWED_FOLDER, digest.slice(0, 16), fileNameOf(name));
      try {
        // A viewer that already shows the copy may have locked it.
        if (!(await readIfPresent(copy))?.equals(content)) await saveFile(copy, content);
      } catch (error) {
        throw new Refusal(errorCode(error) === 'ENOSPC' ? 'disk_full' : 'cannot_write', { file: copy });
      }
      if (!(await platform.openFile(copy))) throw new Refusal('no_viewer', { file: copy });
      return null;
    },
  };
}
