import path from 'node:path';
import { Mirror } from '#electron/books/mirror.ts';
import type { ReturnsTerms } from '#shared/analytics/returns.ts';
import { projectRoot } from './folders.ts';
import { keyed } from './mirror-keys.ts';
import { BOOKS_END } from './random-books.ts';

/** For random books, on their last day. */
export function returnsTerms(changes: Partial<ReturnsTerms> = {}): ReturnsTerms {
  return {
    accountCurrency: 'EURO',
    currency: 'EURO',
    method: 'fifo',
    timeZone: 'UTC',
    now: BOOKS_END,
    ...changes,
  };
}

/** An existing mirror, with its real workers. */
export function openMirror(file: string) {
  return new Mirror({
    ...keyed(file),
    workerFile: (name) => path.join(projectRoot, 'electron/workers', `${name}.ts`),
    setAside(why) {
      throw new Error(why.en);
    },
  });
}
