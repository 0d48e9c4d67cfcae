export const texts = {
  title: { en: 'Messages', fr: 'Messages reçus' },
  lead: {
    en: 'From the contact form. Anybody can type any address there, so check who is writing before you act.',
    fr: 'Issus du formulaire de contact. Chacun peut y saisir n’importe quelle adresse\u00a0: vérifiez qui écrit avant d’agir.',
  },
  show: { en: 'Messages to show', fr: 'Messages à afficher' },
  waiting: { en: 'To answer', fr: 'Sans réponse' },
  all: { en: 'All messages', fr: 'Tous les messages' },
  from: { en: 'From', fr: 'Expéditeur' },
  message: { en: 'Message', fr: 'Message' },
  received: { en: 'Received', fr: 'Reçu le' },
  actions: { en: 'Actions', fr: 'Actions' },
  reply: { en: 'Reply by e-mail', fr: 'Répondre par courriel' },
  handled: { en: 'Handled', fr: 'Traité' },
  about: { en: '“{object}”, from {name}.', fr: '«\u00a0{object}\u00a0», de {name}.' },
  noneWaiting: { en: 'No message is waiting', fr: 'Aucun message n’attend de réponse' },
  none: { en: 'Nobody has written yet', fr: 'Personne n’a encore écrit' },
};
