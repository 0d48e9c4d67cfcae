import type { Data, Input } from '#shared/contract/routes.ts';
import type { BooksAt, LineAt } from '../books/register.ts';

type Asked = 'marketplace.info' | 'dossiers.some' | `register.${'head' | 'statement' | 'extracts' | 'list'}`;

/** All that a check reads. It runs in a worker, and the main process answers these. */
export interface Sources {
  call<Name extends Asked>(name: Name, input: Input<Name>): Promise<Data<Name>>;
  /** `path` is under the register's own. */
  tile(path: string): Promise<Uint8Array>;
  keptList(hash: string): Promise<string | undefined>;
  /** These two read the member's own books, and give undefined if even a sync does not bring that row. */
  booksAt(row: number): Promise<BooksAt | undefined>;
  lineAt(painting: string, row: number): Promise<LineAt | undefined>;
}
