export const alertFailures = {
  alert_already_met: {
    status: 409,
    en: 'This has already happened, so the alert would fire at once.',
    fr: 'Cette condition est déjà remplie : l’alerte se déclencherait aussitôt.',
  },
  alert_needs_threshold: {
    status: 422,
    en: 'A price alert needs a threshold.',
    fr: 'Une alerte de prix doit avoir un seuil.',
  },
  too_many_alerts: {
    status: 409,
    en: 'You already have {max} alerts waiting. Remove one first.',
    fr: 'Vous avez déjà {max} alertes en attente. Supprimez-en une d’abord.',
  },
} as const;
