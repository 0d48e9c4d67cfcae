export const texts = {
  title: { en: 'Estates', fr: 'Successions' },
  lead: {
    en: 'Members whose death is recorded. Each estate is valued and shared from the member’s file.',
    fr: 'Les membres dont le décès est enregistré. Chaque succession s’évalue et se partage depuis le dossier du membre.',
  },
  deaths: { en: 'Deaths recorded', fr: 'Décès enregistrés' },
  none: { en: 'No death is recorded', fr: 'Aucun décès n’est enregistré' },
  member: { en: 'Member', fr: 'Membre' },
  died: { en: 'Date of death', fr: 'Date du décès' },
  state: { en: 'State', fr: 'État' },
  inheritance: { en: 'Inheritance', fr: 'Succession' },
  correct: { en: 'Correct the date', fr: 'Corriger la date' },
  heir: { en: 'Heir, for {share}', fr: 'Héritier, pour {share}' },
  wishes: {
    en: 'The member named these beneficiaries, as a wish. It is no will: follow the notary’s instructions.',
    fr: 'Le membre a désigné ces bénéficiaires, à titre de souhait. Ce n’est pas un testament\u00a0: suivez les instructions du notaire.',
  },
  noWish: { en: 'The member has named no beneficiary.', fr: 'Le membre n’a désigné aucun bénéficiaire.' },
  file: { en: 'valuation-{day}.pdf', fr: 'evaluation-{day}.pdf' },
};
