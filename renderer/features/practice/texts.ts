import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    inbox: 'Practice inbox',
    lead: 'In practice, no mail or SMS is really sent. It arrives here.',
    empty: 'No messages yet',
    open: 'Open the inbox',
    channels: { email: 'E-mail', sms: 'SMS' },
  },
  fr: {
    inbox: 'Boîte d’entraînement',
    lead: 'En entraînement, aucun e-mail ni SMS n’est réellement envoyé. Ils arrivent ici.',
    empty: 'Aucun message pour l’instant',
    open: 'Ouvrir la boîte',
    channels: { email: 'E-mail', sms: 'SMS' },
  },
});
