import { balanceOf } from '#server/ledger/ledger.ts';
import type { PaintingRecord } from '#server/market/catalogue/paintings.ts';
import type { Member } from '#server/members/accounts/members.ts';
import { needsIdentity } from '#server/members/identity/threshold.ts';
import type { Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { moneyText } from '#shared/money/format.ts';
import { money } from '#shared/money/money.ts';
import { symbolOf } from '#shared/parts.ts';
import { fill, type Text, type TextParams } from '#shared/text.ts';
import { findEstate } from './deaths.ts';

const obstacles = {
  debt: {
    en: 'The estate owes {amount} more than its wallet holds. Credit what the heirs pay, or adjust the wallet, then share it.',
    fr: 'La succession doit {amount} de plus que son porte-monnaie ne contient. Créditez ce que versent les héritiers, ou ajustez le porte-monnaie, puis partagez.',
  },
  withdrawal: {
    en: 'The withdrawal {reference} is pending. Reject it, or confirm its batch if the bank has paid it.',
    fr: 'Le retrait {reference} est en attente. Refusez-le, ou confirmez son lot si la banque l’a payé.',
  },
  setAside: {
    en: 'Money or parts are still set aside. Record the death again to release them.',
    fr: 'De l’argent ou des parts sont encore réservés. Enregistrez de nouveau le décès pour les libérer.',
  },
  vote: {
    en: 'An offer for {symbol} is under way. Share the estate once it is refused or paid out.',
    fr: 'Une offre sur {symbol} est en cours. Partagez la succession une fois l’offre refusée ou payée.',
  },
  payout: {
    en: 'The holders of {symbol} are being paid. Share the estate once that is done.',
    fr: 'Les détenteurs de {symbol} sont en train d’être payés. Partagez la succession ensuite.',
  },
  dead: {
    en: '{email} cannot inherit: their death is recorded.',
    fr: '{email} ne peut pas hériter\u00a0: son décès est enregistré.',
  },
  disabled: {
    en: '{email} cannot inherit: the account is disabled.',
    fr: '{email} ne peut pas hériter\u00a0: le compte est désactivé.',
  },
  unverified: {
    en: '{email} must first confirm their e-mail address.',
    fr: '{email} doit d’abord confirmer son adresse e-mail.',
  },
  identity: {
    en: '{email} must first have their identity checked.',
    fr: '{email} doit d’abord faire vérifier son identité.',
  },
};

const refusal = (text: Text, params: TextParams = {}): OperatorError => new OperatorError(fill(text, params));

export async function checkHeir(tx: Transaction, heir: Member): Promise<void> {
  const { email } = heir;
  if (await findEstate(tx, heir.id)) throw refusal(obstacles.dead, { email });
  if (heir.disabled_at !== null) throw refusal(obstacles.disabled, { email });
  if (heir.email_verified_at === null) throw refusal(obstacles.unverified, { email });
  if (await needsIdentity(tx, heir)) throw refusal(obstacles.identity, { email });
}

/** An estate is shared whole or not at all. Its wallet has already paid what it could of any debt. */
export async function checkEstate(
  tx: Transaction,
  { id, owed, currency }: Member,
  paintings: readonly PaintingRecord[],
): Promise<void> {
  const withdrawal = await tx.db
    .selectFrom('withdrawals')
    .select('reference')
    .where('member_id', '=', id)
    .where('state', '=', 'PENDING')
    .executeTakeFirst();
  if (withdrawal) throw refusal(obstacles.withdrawal, withdrawal);
  for (const { life, offer, number } of paintings) {
    if (life !== 'active') throw refusal(obstacles.payout, { symbol: symbolOf(number) });
    if (offer !== null) throw refusal(obstacles.vote, { symbol: symbolOf(number) });
  }
  for (const asset of [currency, ...paintings.map((painting) => painting.id)])
    if ((await balanceOf(tx, id, asset)).held > 0) throw refusal(obstacles.setAside);
  if (owed > 0) throw refusal(obstacles.debt, { amount: moneyText(money(owed, currency)) });
}
