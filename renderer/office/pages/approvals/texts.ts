export const texts = {
  title: { en: 'Approvals', fr: 'Approbations' },
  lead: {
    en: 'Whatever pays out, corrects or gives access takes two people. A proposal waits for 7 days.',
    fr: 'Tout ce qui paie, corrige ou donne un accès demande deux personnes. Une demande attend 7 jours.',
  },
  nothing: { en: 'No proposal is waiting', fr: 'Aucune demande en attente' },
  proposedBy: { en: 'Proposed by', fr: 'Demandé par' },
  proposedOn: { en: 'Proposed on', fr: 'Demandé le' },
  reference: { en: 'Reference', fr: 'Référence' },
  own: { en: 'Waiting for a colleague', fr: 'En attente d’un collègue' },
  withdraw: { en: 'Withdraw', fr: 'Retirer' },
  closed: { en: 'Earlier proposals', fr: 'Demandes passées' },
  noneClosed: { en: 'No proposal has been decided yet', fr: 'Aucune demande n’a encore été tranchée' },
  proposal: { en: 'Proposal', fr: 'Demande' },
  decision: { en: 'Decision', fr: 'Décision' },
  decidedBy: { en: 'Decided by', fr: 'Décidé par' },
};
