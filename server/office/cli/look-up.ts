import type { PaintingRecord } from '#server/market/catalogue/paintings.ts';
import { findMemberByEmail, type Member } from '#server/members/accounts/members.ts';
import type { Context } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';

/** An operator names a painting by its symbol (`P0042`) or its id. */
export async function paintingNamed({ db }: Context, name: string): Promise<PaintingRecord> {
  const number = /^p(\d{1,9})$/i.exec(name.trim())?.[1];
  const painting = await db
    .selectFrom('paintings')
    .selectAll()
    .where((row) => (number ? row('number', '=', Number(number)) : row('id', '=', name.trim().toLowerCase())))
    .executeTakeFirst();
  if (!painting)
    throw new OperatorError(`There is no painting ${name}. Name it by its symbol, such as P0042, or its id.`);
  return painting;
}

export async function memberNamed(context: Context, email: string): Promise<Member> {
  const member = await findMemberByEmail(context, email.trim().toLowerCase());
  if (!member) throw new OperatorError(`There is no member with the address ${email}.`);
  return member;
}
