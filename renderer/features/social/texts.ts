import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    continueWith: 'Continue with {{provider}}',
    unavailable: 'Sign-in with {{provider}} is not available on this marketplace.',
    noneAvailable: 'Sign-in with Google or Microsoft is not available on this marketplace.',
    firstName: 'First name',
    lastName: 'Last name',
    waiting: {
      title: 'Waiting for {{provider}}',
      lead: 'Finish signing in on the page that has opened in your browser, then come back here.',
      simulated: 'The simulated provider has not answered yet.',
    },
    practice: {
      title: 'Simulated {{provider}} sign-in',
      lead: 'This is practice: nothing is sent to {{provider}}. Say who you are, or try a provider that declines or stalls.',
      email: 'E-mail address',
      succeed: 'Sign in',
      decline: 'Decline',
      stall: 'Stall',
    },
    complete: {
      unknown:
        'The marketplace asks for something that this version of Cimaise has no field for: {{items}}. Update Cimaise to give it.',
      title: 'Complete your profile',
      lead: 'We need these details once, before your first order.',
      later: 'Later',
      save: 'Save and continue',
    },
  },
  fr: {
    continueWith: 'Continuer avec {{provider}}',
    unavailable: 'La connexion avec {{provider}} n’est pas proposée sur cette place de marché.',
    noneAvailable: 'La connexion avec Google ou Microsoft n’est pas proposée sur cette place de marché.',
    firstName: 'Prénom',
    lastName: 'Nom',
    waiting: {
      title: 'En attente de {{provider}}',
      lead: 'Terminez la connexion sur la page qui s’est ouverte dans votre navigateur, puis revenez ici.',
      simulated: 'Le fournisseur simulé n’a pas encore répondu.',
    },
    practice: {
      title: 'Connexion {{provider}} simulée',
      lead: 'Ceci est un entraînement : rien n’est envoyé à {{provider}}. Indiquez qui vous êtes, ou essayez un fournisseur qui refuse ou ne répond pas.',
      email: 'Adresse e-mail',
      succeed: 'Se connecter',
      decline: 'Refuser',
      stall: 'Ne pas répondre',
    },
    complete: {
      unknown:
        'La place de marché demande une information que cette version de Cimaise ne sait pas saisir\u00a0: {{items}}. Mettez Cimaise à jour pour la fournir.',
      title: 'Complétez votre profil',
      lead: 'Ces informations ne vous sont demandées qu’une fois, avant votre premier ordre.',
      later: 'Plus tard',
      save: 'Enregistrer et continuer',
    },
  },
});
