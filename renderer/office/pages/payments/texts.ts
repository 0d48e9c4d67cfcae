export const texts = {
  title: { en: 'Payments in trouble', fr: 'Paiements en difficulté' },
  lead: {
    en: 'Refunds under way, and what a provider refused, left unanswered or reported that is not in the books. The server keeps trying by itself; an incident stays until you dismiss it.',
    fr: 'Les remboursements en cours, et ce qu’un prestataire a refusé, laissé sans réponse ou signalé sans que ce soit comptabilisé. Le serveur réessaie de lui-même ; un incident reste jusqu’à ce que vous le classiez.',
  },
  list: { en: 'Card and PayPal', fr: 'Carte et PayPal' },
  purchase: { en: 'Purchase', fr: 'Achat' },
  unknown: { en: 'Not one of ours', fr: 'Inconnu ici' },
  provider: { en: 'Provider', fr: 'Prestataire' },
  state: { en: 'State', fr: 'État' },
  incident: { en: 'To look into', fr: 'À examiner' },
  refunding: { en: 'Being refunded', fr: 'Remboursement en cours' },
  retrying: { en: 'Being retried', fr: 'Nouvel essai en cours' },
  problem: { en: 'What happened', fr: 'Ce qui s’est passé' },
  actions: { en: 'What to do', fr: 'Que faire' },
  empty: { en: 'No payment needs attention', fr: 'Aucun paiement ne demande votre attention' },
};
