export const texts = {
  title: { en: 'Log', fr: 'Journal' },
  lead: {
    en: 'Who changed what, and when. Nothing here can be altered or deleted.',
    fr: 'Qui a modifié quoi, et quand. Rien ici ne peut être modifié ni effacé.',
  },
  changes: { en: 'Changes', fr: 'Modifications' },
  search: { en: 'Name, address or reference', fr: 'Nom, adresse ou référence' },
  empty: { en: 'No change is recorded', fr: 'Aucune modification enregistrée' },
  when: { en: 'When', fr: 'Quand' },
  who: { en: 'Who', fr: 'Qui' },
  what: { en: 'What', fr: 'Quoi' },
  approvedBy: { en: 'Approved by', fr: 'Approuvé par' },
  commandLine: { en: 'Command line, name not verified', fr: 'Ligne de commande, nom non vérifié' },
  server: { en: 'The server', fr: 'Le serveur' },
  proposed: { en: 'Send for approval', fr: 'Soumettre à approbation' },
  joined: { en: 'Accept an invitation', fr: 'Accepter une invitation' },
};
