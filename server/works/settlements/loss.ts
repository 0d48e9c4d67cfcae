import { platform } from '#server/ledger/accounts.ts';
import { requireActive } from '#server/market/catalogue/life.ts';
import { lockPainting } from '#server/market/catalogue/paintings.ts';
import { standingUnder } from '#server/money/bank/recorded.ts';
import { readBankReference } from '#server/money/deposits/credits.ts';
import type { Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { readReason } from '#server/platform/reason.ts';
import { symbolOf } from '#shared/parts.ts';
import { fill, inEachLanguage } from '#shared/text.ts';
import { standingOffer } from '../offers/closing.ts';
import { settle, type Settled } from './settle.ts';

const refusals = {
  offer: {
    en: '{offer} stands for {symbol}. Withdraw it first: its money is owed back.',
    fr: 'L’offre {offer} est en cours sur {symbol}. Retirez-la d’abord\u00a0: son argent est à restituer.',
  },
  needsReference: {
    en: 'Give the bank’s reference for the insurer’s transfer: only money that has arrived is shared.',
    fr: 'Indiquez la référence bancaire du virement de l’assureur\u00a0: seul l’argent reçu est réparti.',
  },
  recorded: {
    en: 'That transfer is already in the books as {earlier}.',
    fr: 'Ce virement est déjà dans les livres sous {earlier}.',
  },
  needsNone: {
    en: 'An amount of 0 has no bank reference.',
    fr: 'Un montant nul n’a pas de référence bancaire.',
  },
};

export interface Loss {
  readonly paintingId: string;
  /** What the insurer paid, in the listing currency. It is 0 if nobody pays. */
  readonly cents: number;
  readonly bankReference?: string | undefined;
  readonly costs: readonly { readonly label: string; readonly cents: number }[];
  readonly reason: string;
}

/** Records the insurer's money, and shares it as a sale's price is, with no vote. */
export async function settleLoss(tx: Transaction, loss: Loss): Promise<Settled> {
  const { cents, bankReference } = loss;
  const reason = readReason(loss.reason);
  const painting = await lockPainting(tx, loss.paintingId);
  requireActive(painting);
  const symbol = symbolOf(painting.number);
  const offer = await standingOffer(tx, painting);
  if (offer) throw new OperatorError(fill(refusals.offer, { symbol, offer: offer.reference }));
  if (cents > 0 !== (bankReference !== undefined))
    throw new OperatorError(cents > 0 ? refusals.needsReference : refusals.needsNone, {
      field: 'bankReference',
    });
  const bank_reference = bankReference === undefined ? null : readBankReference(bankReference);
  const [earlier] = bank_reference === null ? [] : await standingUnder(tx, bank_reference);
  if (earlier) throw new OperatorError(fill(refusals.recorded, { earlier }), { field: 'bankReference' });
  return settle(tx, painting, {
    life: 'lost',
    offer: null,
    bank_reference,
    reason,
    amount: cents,
    costs: loss.costs.map((cost) => ({ ...cost, label: inEachLanguage(() => cost.label) })),
    source: platform.bank,
  });
}
