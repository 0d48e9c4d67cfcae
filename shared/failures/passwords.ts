export const passwordFailures = {
  reset_link_invalid: {
    status: 410,
    en: 'This reset link has expired or was already used. Ask for a new one.',
    fr: 'Ce lien de réinitialisation a expiré ou a déjà servi. Demandez-en un nouveau.',
  },
  password_unchanged: {
    status: 409,
    en: 'The new password must differ from the old one.',
    fr: 'Le nouveau mot de passe doit être différent de l’ancien.',
  },
  captcha_required: {
    status: 429,
    en: 'After so many attempts, a security check is needed. Please try again.',
    fr: 'Après tant de tentatives, un contrôle de sécurité est nécessaire. Veuillez réessayer.',
  },
} as const;
