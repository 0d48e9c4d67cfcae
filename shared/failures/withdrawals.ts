export const withdrawalFailures = {
  below_minimum: {
    status: 400,
    en: 'The smallest withdrawal is {amount}',
    fr: 'Le retrait minimum est de {amount}',
  },
  wallet_out_of_range: {
    status: 409,
    en: 'A wallet’s balance is beyond what the marketplace can count. Its operator must reverse the mistaken deposit.',
    fr: 'Le solde d’un porte-monnaie dépasse ce que la place de marché sait compter. Son exploitant doit annuler le dépôt erroné.',
  },
  bank_transfer_only: {
    status: 400,
    en: 'Withdrawals are paid by bank transfer only: payment_method must be bank.',
    fr: 'Les retraits sont versés uniquement par virement : payment_method doit valoir bank.',
  },
  no_bank_record: {
    status: 409,
    en: 'Please add your bank account before requesting a withdrawal.',
    fr: 'Veuillez enregistrer votre compte bancaire avant de demander un retrait.',
  },
  not_your_bank_record: {
    status: 409,
    en: 'Withdrawals go only to the bank account saved in your profile.',
    fr: 'Les retraits ne sont versés que sur le compte bancaire enregistré dans votre profil.',
  },
  withdrawal_unverified: {
    status: 403,
    en: 'This account and amount have not been confirmed with a code. Request the withdrawal again.',
    fr: 'Ce compte et ce montant n’ont pas été confirmés par un code. Demandez de nouveau le retrait.',
  },
} as const;
