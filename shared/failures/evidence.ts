export const evidenceFailures = {
  no_signed_statement: {
    status: 0,
    en: 'These books hold no signed statement yet, so there is no evidence to save. The terminal fetches one when it is online with a marketplace that keeps a register.',
    fr: 'Ces comptes ne contiennent pas encore de relevé signé\u00a0: il n’y a pas de preuves à enregistrer. Le terminal en obtient un dès qu’il est en ligne avec une place de marché qui tient un registre.',
  },
  evidence_unverifiable: {
    status: 0,
    en: 'The archive was not saved, because a verifier would refuse it. {reason}',
    fr: 'L’archive n’a pas été enregistrée, car un vérificateur la refuserait. {reason}',
  },
} as const;
