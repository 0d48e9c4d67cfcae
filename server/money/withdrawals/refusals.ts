import { OperatorError } from '#server/platform/operator-error.ts';
import type { ListedWithdrawal } from './listing.ts';

type Standing = Pick<ListedWithdrawal, 'reference' | 'state' | 'returned' | 'batch'>;

export function unknownTransfer(reference: string): OperatorError {
  return new OperatorError({
    en: `There is no withdrawal or payout ${reference}.`,
    fr: `Il n’y a ni retrait ni versement ${reference}.`,
  });
}

export function requirePending({ reference, state, returned }: Standing): void {
  if (state === 'PENDING') return;
  const decided = state === 'APPROVED' ? ['approved', 'approuvé'] : ['rejected', 'refusé'];
  const [en, fr] = returned === null ? decided : ['returned', 'retourné'];
  throw new OperatorError({ en: `${reference} was already ${en}.`, fr: `${reference} a déjà été ${fr}.` });
}

/** For a rejection. */
export function requireUnbatched({ reference, batch }: Standing): void {
  if (batch === null) return;
  throw new OperatorError({
    en: `${reference} is in the batch ${batch}, which the bank may have paid. If the bank sent it back, record its return.`,
    fr: `${reference} est dans le lot ${batch}, que la banque a peut-être payé. Si elle l’a renvoyé, enregistrez son retour.`,
  });
}

/** For the return of one that is pending. */
export function requireBatched({ reference, batch }: Standing): void {
  if (batch !== null) return;
  throw new OperatorError({
    en: `${reference} never went to the bank. Reject it instead.`,
    fr: `${reference} n’est jamais parti en banque. Refusez-le plutôt.`,
  });
}
