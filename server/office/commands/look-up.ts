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
    throw new OperatorError({
      en: `${name} is the symbol of ${quote(other.title_en)} and the imported id of ${quote(imported.title_en)}. Write ${other.id} for the first, or ${imported.id} for the second.`,
      fr: `${name} est le symbole de ${quote(other.title_fr)} et l’identifiant importé de ${quote(imported.title_fr)}. Écrivez ${other.id} pour le premier, ou ${imported.id} pour le second.`,
    });
  const painting = imported ?? other;
  if (!painting)
    throw new OperatorError({
      en: `There is no painting ${name}. Name it by its symbol, such as P0042, or its id.`,
      fr: `Il n’y a pas de tableau ${name}. Désignez-le par son symbole, comme P0042, ou par son identifiant.`,
    });
  return painting;
}

export async function memberNamed(context: Context, email: string): Promise<Member> {
  const member = await findMemberByEmail(context, email.trim().toLowerCase());
  if (!member)
    throw new OperatorError({
      en: `There is no member with the address ${email}.`,
      fr: `Aucun membre n’a l’adresse ${email}.`,
    });
  return member;
}
