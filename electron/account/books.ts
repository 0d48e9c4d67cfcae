import type { Account } from './account.ts';

/** The books on screen: those of the signed-in member, or an open copy, which refuses to `call` or `sync`. */
export type Books = Pick<Account, 'member' | 'vault' | 'read' | 'withFiles' | 'call' | 'sync'>;
