import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    title: 'Identity',
    verified: 'Your identity is verified. Changing your name will take a new check.',
    rule: 'Past {{threshold}} paid in or withdrawn over twelve months, we must verify your identity before you buy or withdraw.',
    near: 'You are close to {{threshold}} paid in or withdrawn over twelve months. Past that, we must verify your identity before you buy or withdraw.',
    due: 'You have paid in or withdrawn more than {{threshold}} over twelve months. Verify your identity by {{date}} to keep buying and withdrawing.',
    blocked:
      'Verify your identity to buy or withdraw: you have paid in or withdrawn more than {{threshold}} over twelve months. Your money stays yours, and you can still sell.',
    refused: 'Verify your identity first: this would take you past {{threshold}} over twelve months.',
    transfer: 'A transfer is credited whatever its amount.',
    online: 'Stripe checks your document in your browser, and we keep no copy.',
    inPerson: 'Contact the staff to show them your identity document in person.',
    open: 'Finish the check in your browser.',
    processing: 'Your document is being examined. We will e-mail you the result.',
    failed: 'The last check did not succeed. {{reason}}',
    start: 'Verify my identity',
    resume: 'Open the check again',
    retry: 'Try again',
    practice: {
      title: 'Simulated identity check',
      lead: 'On a real marketplace, you would show a document in your browser. Here, choose what happens.',
      pass: 'Accept my document',
      stall: 'Accept it after 30 seconds',
      fail: 'Refuse it as expired',
      cancel: 'Give up the check',
    },
  },
  fr: {
    title: 'Identité',
    verified: 'Votre identité est vérifiée. Un changement de nom demandera une nouvelle vérification.',
    rule: 'Au-delà de {{threshold}} versés ou retirés sur douze mois, nous devons vérifier votre identité avant tout achat ou retrait.',
    near: 'Vous approchez de {{threshold}} versés ou retirés sur douze mois. Au-delà, nous devons vérifier votre identité avant tout achat ou retrait.',
    due: 'Vous avez versé ou retiré plus de {{threshold}} sur douze mois. Vérifiez votre identité avant le {{date}} pour continuer à acheter et à retirer.',
    blocked:
      'Vérifiez votre identité pour acheter ou retirer\u00a0: vous avez versé ou retiré plus de {{threshold}} sur douze mois. Votre argent reste à vous, et vous pouvez toujours vendre.',
    refused:
      'Vérifiez d’abord votre identité\u00a0: cette opération vous ferait dépasser {{threshold}} sur douze mois.',
    transfer: 'Un virement est crédité quel que soit son montant.',
    online: 'Stripe contrôle votre pièce dans votre navigateur, et nous n’en gardons aucune copie.',
    inPerson: 'Contactez l’équipe pour lui présenter votre pièce d’identité en personne.',
    open: 'Terminez la vérification dans votre navigateur.',
    processing: 'Votre pièce est en cours d’examen. Vous recevrez le résultat par e-mail.',
    failed: 'La dernière vérification n’a pas abouti. {{reason}}',
    start: 'Vérifier mon identité',
    resume: 'Rouvrir la vérification',
    retry: 'Recommencer',
    practice: {
      title: 'Vérification d’identité simulée',
      lead: 'Sur une vraie place de marché, vous présenteriez une pièce dans votre navigateur. Ici, choisissez ce qui se passe.',
      pass: 'Accepter ma pièce',
      stall: 'L’accepter après 30 secondes',
      fail: 'La refuser comme périmée',
      cancel: 'Abandonner la vérification',
    },
  },
});
