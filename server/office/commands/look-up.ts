import type { PaintingRecord } from '#server/market/catalogue/paintings.ts';
import { findMemberByEmail, type Member } from '#server/members/accounts/members.ts';
import type { Context } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { quote } from '#server/platform/spreadsheets/problem.ts';
import { symbolOf } from '#shared/parts.ts';
import { idKey } from '../import/painting-rows.ts';

/** An operator names a painting by its symbol (`P0042`, or `P42`), the id that it was imported with, or its own id. */
export async function paintingNamed({ db }: Context, typed: string): Promise<PaintingRecord> {
  const name = typed.trim().normalize('NFC');
  const number = Number(/^p(\d{1,4}|[1-9]\d{4,8})$/i.exec(name)?.[1] ?? 0);
  const found = await db
    .selectFrom('paintings')
    .selectAll()
    .where((row) => row.or({ number, import_key: idKey(name), id: name.toLowerCase() }))
    .execute();
  const imported = found.find(({ import_key }) => import_key === idKey(name));
  const other = found.find((painting) => painting !== imported);
  if (imported && other && symbolOf(other.number) === name.toUpperCase())
    throw new OperatorError(
      `${name} is the symbol of ${quote(other.title_en)} and the imported id of ${quote(imported.title_en)}. Write ${other.id} for the first, or ${imported.id} for the second.`,
    );
  const painting = imported ?? other;
  if (!painting)
    throw new OperatorError(`There is no painting ${name}. Name it by its symbol, such as P0042, or its id.`);
  return painting;
}

export async function memberNamed(context: Context, email: string): Promise<Member> {
  const member = await findMemberByEmail(context, email.trim().toLowerCase());
  if (!member) throw new OperatorError(`There is no member with the address ${email}.`);
  return member;
}
