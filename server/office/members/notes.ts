import { lockUnerased } from '#server/market/trading/restrictions.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { wireInstant } from '#shared/contract/wire.ts';
import type { MemberNote } from '#shared/office/member-file.ts';
import type { Page } from './file.ts';

export async function addNote(
  tx: Transaction,
  memberId: string,
  author: string,
  text: string,
): Promise<void> {
  if (text === '')
    throw new OperatorError({ en: 'The note is empty.', fr: 'La note est vide.' }, { field: 'text' });
  await lockUnerased(tx, memberId);
  await tx.db
    .insertInto('member_notes')
    .values({ member_id: memberId, author, text, at: tx.clock.now() })
    .execute();
}

/** Newest first. */
export async function notesOf(
  { db }: Context,
  memberId: string,
  { limit, offset }: Page,
): Promise<{ notes: MemberNote[]; total: number }> {
  const notes = db.selectFrom('member_notes').where('member_id', '=', memberId);
  const { total } = await notes
    .select(({ fn }) => fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const rows = await notes.selectAll().orderBy('id', 'desc').limit(limit).offset(offset).execute();
  return {
    notes: rows.map(({ id, at, author, text }) => ({ id, t: wireInstant.encode(at), author, text })),
    total,
  };
}
