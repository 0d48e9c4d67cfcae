export const texts = {
  title: { en: 'Audit', fr: 'Contrôle des comptes' },
  lead: {
    en: 'Works out every balance, holding and price again from the ledger, and compares them with what is stored.',
    fr: 'Recalcule chaque solde, position et prix à partir du grand livre, puis les compare à ce qui est enregistré.',
  },
  run: { en: 'Run the audit', fr: 'Lancer le contrôle' },
  again: { en: 'Run it again', fr: 'Relancer le contrôle' },
  ready: { en: 'Check that the books add up', fr: 'Vérifiez que les comptes sont justes' },
  readyHint: {
    en: 'It changes nothing. On a large marketplace it can take a few minutes.',
    fr: 'Rien n’est modifié. Sur une grande place de marché, comptez quelques minutes.',
  },
  verdict: { en: 'Result', fr: 'Résultat' },
  passed: { en: 'Passed', fr: 'Conforme' },
  failed: { en: 'Failed', fr: 'Non conforme' },
  checks: { en: 'Checks', fr: 'Vérifications' },
  entries: { en: 'Ledger entries', fr: 'Écritures' },
  differences: { en: 'Differences', fr: 'Écarts' },
  whatNext: {
    en: 'Stored figures differ from the ledger. Pay nothing out, and give this list to whoever runs the server.',
    fr: 'Des chiffres enregistrés diffèrent du grand livre. Ne faites aucun versement, et transmettez cette liste à la personne qui gère le serveur.',
  },
  units: { en: 'Money is in cents.', fr: 'Les montants sont en centimes.' },
  check: { en: 'Check', fr: 'Vérification' },
  subject: { en: 'Concerns', fr: 'Objet' },
  recorded: { en: 'Stored', fr: 'Enregistré' },
  expected: { en: 'Should be', fr: 'Attendu' },
};
