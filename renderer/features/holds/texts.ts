import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    title: 'Set aside',
    lead: 'This money is still yours. It comes back to your wallet if what holds it does not go through.',
    total: 'In all',
    columns: {
      kind: 'Held by',
      subject: 'For',
      since: 'Since',
      amount: 'Amount',
      actions: 'What you can do',
    },
    kinds: { reservation: 'Unfinished purchase', bid: 'Open bid', withdrawal: 'Withdrawal' },
    until: {
      reservation: 'Reserved for another {{left}}',
      ending: 'The reservation is ending',
      bid: 'Until it fills or ends',
      withdrawal: 'Until it is approved or rejected',
    },
    notFromWallet: 'Not from the wallet',
    resume: 'Resume',
    released: 'The purchase is cancelled, and its money is back in your wallet.',
    cancelled: 'The purchase is cancelled.',
    seeOrders: 'See orders',
    seeWithdrawals: 'See withdrawals',
    back: 'Back to the list',
    empty: {
      title: 'Nothing is set aside',
      body: 'Unfinished purchases, open bids and withdrawals in progress are listed here.',
      action: 'See the wallet',
    },
    unfinished: {
      wallet:
        'Your purchase {{reference}} is not finished. {{held}} stays set aside until you complete or cancel it, or its reservation ends.',
      provider: 'Your purchase {{reference}} is not finished: its payment has not been received.',
      open: 'Resume or cancel',
    },
  },
  fr: {
    title: 'En réserve',
    lead: 'Cet argent reste à vous. Il revient dans votre porte-monnaie si ce qui le bloque n’aboutit pas.',
    total: 'Au total',
    columns: {
      kind: 'Bloqué par',
      subject: 'Pour',
      since: 'Depuis',
      amount: 'Montant',
      actions: 'Ce que vous pouvez faire',
    },
    kinds: { reservation: 'Achat non terminé', bid: 'Ordre d’achat', withdrawal: 'Retrait' },
    until: {
      reservation: 'Réservé pendant encore {{left}}',
      ending: 'La réservation prend fin',
      bid: 'Jusqu’à son exécution ou sa fin',
      withdrawal: 'Jusqu’à son accord ou son refus',
    },
    notFromWallet: 'Hors porte-monnaie',
    resume: 'Reprendre',
    released: 'L’achat est annulé, et son montant est de retour dans votre porte-monnaie.',
    cancelled: 'L’achat est annulé.',
    seeOrders: 'Voir les ordres',
    seeWithdrawals: 'Voir les retraits',
    back: 'Revenir à la liste',
    empty: {
      title: 'Rien n’est en réserve',
      body: 'Les achats non terminés, les ordres d’achat et les retraits en cours figurent ici.',
      action: 'Voir le porte-monnaie',
    },
    unfinished: {
      wallet:
        'Votre achat {{reference}} n’est pas terminé. {{held}} restent en réserve jusqu’à ce que vous le terminiez ou l’annuliez, ou que sa réservation prenne fin.',
      provider: 'Votre achat {{reference}} n’est pas terminé\u00a0: son paiement n’a pas été reçu.',
      open: 'Reprendre ou annuler',
    },
  },
});
