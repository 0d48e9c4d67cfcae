import { mailMembers } from '#server/members/accounts/mail.ts';
import type { Member } from '#server/members/accounts/members.ts';
import { fullName } from '#server/members/identity/names.ts';
import type { Transaction } from '#server/platform/context.ts';
import { bequestLines, type Bequest } from '#shared/office/commands/estates.ts';
import { inEachLanguage } from '#shared/text.ts';

const subject = { en: 'Your share of an estate', fr: 'Votre part d’une succession' };
const lead = {
  en: 'Your share ({share}) of the estate of {name} is now in your {marketplace} account:\n\n{lines}',
  fr: 'Votre quote-part ({share}) de la succession de {name} est désormais sur votre compte {marketplace}\u00a0:\n\n{lines}',
};
const aboutParts = {
  en: '\n\nThe parts enter your books at their value on the date of death, {day}, and count as no gain. Their certificates are in your profile, under “Inherited parts”.',
  fr: '\n\nLes parts entrent dans vos comptes à leur valeur au jour du décès, le {day}, et ne comptent pas comme un gain. Leurs certificats sont dans votre profil, sous «\u00a0Parts héritées\u00a0».',
};

export function mailHeir(tx: Transaction, deceased: Member, day: string, bequest: Bequest): Promise<void> {
  return mailMembers(tx, [bequest.member_id], {
    subject,
    body: inEachLanguage(
      (language) => lead[language] + (bequest.parts.length > 0 ? aboutParts[language] : ''),
    ),
    params: {
      share: bequest.share,
      name: fullName(deceased).trim() || deceased.id,
      day,
      lines: inEachLanguage((language) => bequestLines(bequest, language).join('\n')),
    },
  });
}
