import { exitTermsOf, ruleColumns } from '#server/market/catalogue/exit-terms.ts';
import { requireActive } from '#server/market/catalogue/life.ts';
import { lockPainting, type PaintingRecord } from '#server/market/catalogue/paintings.ts';
import { mailMembers } from '#server/members/accounts/mail.ts';
import type { Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import type { VoteRules } from '#shared/contract/exit-terms.ts';
import { describeTerms } from '#shared/offers/terms.ts';
import { symbolOf } from '#shared/parts.ts';
import { fill, type Text } from '#shared/text.ts';
import { standingOffer } from './closing.ts';

export type GivenTerms = { readonly [Rule in keyof VoteRules]: VoteRules[Rule] | undefined } & {
  readonly contract: string | undefined;
};

const refusals = {
  fixed: {
    en: 'The exit terms of {symbol} were fixed when its sale opened, and cannot change.',
    fr: 'Les conditions de sortie de {symbol} ont été fixées à l’ouverture de sa vente, et ne peuvent plus changer.',
  },
  notSold: {
    en: '{symbol} is not on sale yet, so its terms need no contract.',
    fr: '{symbol} n’est pas encore en vente\u00a0: ses conditions se passent de contrat.',
  },
  needsContract: {
    en: '{symbol} was sold without exit terms, so only its holders’ contract can give it some. Name that contract, with its days, quorum and majority.',
    fr: '{symbol} a été vendu sans conditions de sortie\u00a0: seul le contrat de ses détenteurs peut lui en donner. Indiquez ce contrat, avec sa durée, son quorum et sa majorité.',
  },
  standing: {
    en: 'The terms of {symbol} cannot change while an offer for it stands.',
    fr: 'Les conditions de {symbol} ne peuvent pas changer tant qu’une offre est en cours.',
  },
};

const contractMail = {
  subject: { en: 'The exit terms of {title}', fr: 'Les conditions de sortie de {title}' },
  body: {
    en: 'The marketplace has recorded how the holders of {title} decide on an offer for the whole painting, from this contract: {contract}\n\n{terms}\n\nIf that is not what you agreed to, tell us.',
    fr: 'La place de marché a enregistré la façon dont les détenteurs de {title} se prononcent sur une offre pour le tableau entier, d’après ce contrat\u00a0: {contract}\n\n{terms}\n\nSi ce n’est pas ce que vous avez accepté, dites-le-nous.',
  },
};

function tellOfContract(
  tx: Transaction,
  painting: PaintingRecord,
  contract: string,
  terms: Text,
): Promise<void> {
  const holders = tx.db
    .selectFrom('balances')
    .select('owner')
    .where('asset', '=', painting.id)
    .where((row) => row.or([row('available', '>', 0), row('held', '>', 0)]));
  const params = { title: { en: painting.title_en, fr: painting.title_fr }, contract, terms };
  return mailMembers(tx, holders.$asScalar(), { ...contractMail, params });
}

/** Plans the terms of a painting that is not on sale yet, or records the contract of one that was sold without any. */
export async function setExitTerms(tx: Transaction, paintingId: string, given: GivenTerms): Promise<void> {
  const painting = await lockPainting(tx, paintingId);
  requireActive(painting);
  const refusal = (text: Text): Error => new OperatorError(fill(text, { symbol: symbolOf(painting.number) }));
  const before = await exitTermsOf(tx, painting);
  if (before.source === 'sale') throw refusal(refusals.fixed);
  if (before.source === 'planned' && given.contract !== undefined) throw refusal(refusals.notSold);
  if (before.source !== 'planned' && !(given.contract && given.vote_days && given.quorum && given.majority))
    throw refusal(refusals.needsContract);
  if (await standingOffer(tx, painting)) throw refusal(refusals.standing);
  const { vote_days = before.vote_days, quorum = before.quorum, majority = before.majority } = given;
  const rules = { vote_days, quorum, majority };
  const columns = { ...ruleColumns(rules), contract: given.contract ?? null, at: tx.clock.now() };
  await tx.db
    .insertInto('exit_terms')
    .values({ painting_id: paintingId, ...columns })
    .onConflict((conflict) =>
      conflict
        .column('painting_id')
        .doUpdateSet((row) => ({ ...columns, revision: row('exit_terms.revision', '+', 1) })),
    )
    .execute();
  if (given.contract) await tellOfContract(tx, painting, given.contract, describeTerms(rules));
}
