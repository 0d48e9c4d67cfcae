import { reconcile } from '#server/money/payments/reconcile.ts';

/** The model's chargeback: the whole parts that the net amount pays for, if still held, then money. */
function chargeBack(model, purchase, cents) {
  const { member, painting, parts, total, takenBack, partsTaken } = purchase;
  const partsFor = (amount) => Math.floor((amount * parts) / total);
  const due = Math.max(0, partsFor(takenBack + cents) - Math.max(partsFor(takenBack), partsTaken));
  if (member.parts[painting.id] < due)
    for (const ask of painting.asks) if (ask.member === member) model.cancel(ask);
  const taken = Math.min(due, member.parts[painting.id]);
  member.parts[painting.id] -= taken;
  model.issuer.parts[painting.id] += taken;
  if (taken > 0) model.listUnsold(painting);
  const costOf = (count) => Math.round((total * count) / parts);
  const rest = cents - (costOf(partsTaken + taken) - costOf(partsTaken));
  if (rest >= 0) model.takeBack(member, rest);
  else model.credit(member, -rest);
  purchase.takenBack += cents;
  purchase.partsTaken += taken;
  return taken;
}

/** Purchases paid by card, and what the card's network later takes back or returns. */
export function cardOperations({ market, model, dice, count, pick, takeOne, command }) {
  const { stripe } = market;
  const [purchases, disputes] = [[], []];

  return {
    async payByCard() {
      const [member, painting, parts] = [pick(model.members), pick(model.paintings), 1 + dice.below(10)];
      const order = { painting_id: painting.id, total_part: parts, payment_method: 'card' };
      const purchase = await command(member, 'purchase.reserve', order, () =>
        model.reserve(member, painting, parts, { byCard: true }),
      );
      if (!purchase) return;
      stripe.confirm(purchase.reference_id);
      await reconcile(market.context, purchase.reference_id);
      purchases.push({ ...model.confirm(purchase), takenBack: 0, partsTaken: 0 });
    },
    /** By a refund or a dispute, of some or all of what is left. */
    async chargeBack() {
      const purchase = pick(purchases.filter(({ total, takenBack }) => takenBack < total).slice(-4));
      if (!purchase) return;
      const { reference_id, total, takenBack } = purchase;
      const cents = pick([total - takenBack, 1 + dice.below(total - takenBack)]);
      if (dice.below(3) === 0) stripe.refund(reference_id, cents);
      else disputes.push({ purchase, cents, dispute: stripe.dispute(reference_id, cents).withdraw(15_00) });
      await reconcile(market.context, reference_id);
      const taken = chargeBack(model, purchase, cents);
      count(taken === purchase.parts ? 'whole chargeback' : 'partial chargeback');
    },
    async winDispute() {
      if (disputes.length === 0) return;
      const { purchase, cents, dispute } = takeOne(disputes);
      dispute.win();
      await reconcile(market.context, purchase.reference_id);
      purchase.takenBack -= cents;
      model.credit(purchase.member, cents);
      count('dispute won');
    },
  };
}
