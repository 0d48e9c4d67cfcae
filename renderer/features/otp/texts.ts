import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    title: 'Enter the 6-digit code',
    sentByPhone: 'We sent a 6-digit code to your phone number ending in {{to}}.',
    sentByMail: 'We sent a 6-digit code to {{to}}.',
    phoneOrApp:
      'Enter the code that we sent to your phone number ending in {{to}}, or that of your authenticator app.',
    fromApp: 'Enter the code that your authenticator app shows.',
    restart: 'Start again',
    restartIn: 'Start again in {{wait}}',
    restarted: 'You can enter a new code.',
    code: 'Verification code',
    resend: 'Send again',
    resendIn: 'Send again in {{wait}}',
    resent: 'A new code has been sent.',
    confirm: 'Confirm',
  },
  fr: {
    title: 'Saisissez le code à 6 chiffres',
    sentByPhone: 'Nous avons envoyé un code à 6 chiffres à votre numéro se terminant par {{to}}.',
    sentByMail: 'Nous avons envoyé un code à 6 chiffres à {{to}}.',
    phoneOrApp:
      'Saisissez le code envoyé à votre numéro se terminant par {{to}}, ou celui de votre application d’authentification.',
    fromApp: 'Saisissez le code affiché par votre application d’authentification.',
    restart: 'Recommencer',
    restartIn: 'Recommencer dans {{wait}}',
    restarted: 'Vous pouvez saisir un nouveau code.',
    code: 'Code de vérification',
    resend: 'Renvoyer',
    resendIn: 'Renvoyer dans {{wait}}',
    resent: 'Un nouveau code a été envoyé.',
    confirm: 'Confirmer',
  },
});
