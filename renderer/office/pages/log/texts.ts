export const texts = {
  title: { en: 'Log', fr: 'Journal' },
  lead: {
    en: 'Who changed what, and when. Nothing here can be altered. On the command line, a name is typed and not proved.',
    fr: 'Qui a modifié quoi, et quand. Rien ici n’est modifiable. En ligne de commande, le nom est saisi, et non prouvé.',
  },
  changes: { en: 'Changes', fr: 'Modifications' },
  search: { en: 'Name, address or reference', fr: 'Nom, adresse ou référence' },
  empty: { en: 'No change is recorded', fr: 'Aucune modification enregistrée' },
  when: { en: 'When', fr: 'Quand' },
  who: { en: 'Who', fr: 'Qui' },
  what: { en: 'What', fr: 'Quoi' },
  approvedBy: { en: 'Approved by', fr: 'Approuvé par' },
  commandLine: { en: 'Command line', fr: 'Ligne de commande' },
  server: { en: 'The server', fr: 'Le serveur' },
  proposed: { en: 'Send for approval', fr: 'Soumettre à approbation' },
  declined: { en: 'Decline a proposal', fr: 'Refuser une demande' },
  joined: { en: 'Accept an invitation', fr: 'Accepter une invitation' },
};
