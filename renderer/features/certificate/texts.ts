import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    title: 'Verify a certificate',
    lead: 'The signature is checked on this computer, even offline.',
    save: 'Save the certificate of {{reference}}',
    saved: 'Certificate saved to {{file}}',
    savedWithGaps:
      'Certificate saved to {{file}}. Its typeface cannot print all of: {{texts}}. The page says so, and the signed statement keeps the exact spelling.',
    source: 'Certificate',
    choose: 'Choose a file',
    fileHint: 'The PDF, or a picture of its QR code (PNG, JPEG or WebP), up to {{megabytes}} MB.',
    paste: 'Or paste the text of its QR code',
    verify: 'Verify',
    signed: 'Signed facts',
    verdict: {
      intact: 'Genuine certificate',
      changed: 'This PDF is not the original',
      unseen: 'Genuine signature',
    },
    detail: {
      intact: 'This marketplace signed the certificate, and its page has not been changed.',
      changed:
        'It carries a genuine signature, but the file was edited, or saved again by another program, or comes from a newer Cimaise. Do not rely on its page: only the facts below are authoritative.',
      unseen:
        'This marketplace signed the code, but the page around it was not checked. The facts below are the only authority: compare them with what is printed.',
    },
    practice: 'From a practice market: no real money, no real ownership.',
    facts: {
      work: 'Work',
      artist: 'Artist',
      holder: 'Holder',
      purchaser: 'Purchaser',
      recipient: 'Received as a gift by',
      heir: 'Inherited by',
      parts: 'Parts',
      share: 'Share of the work',
      reference: 'Reference',
      date: 'Date (UTC)',
      marketplace: 'Marketplace',
    },
    today: {
      asking: 'Asking the marketplace whether these parts have since been sold…',
      offline: 'Offline: whether these parts have since been sold is not known.',
      all: 'The purchaser still holds all of these parts.',
      allInherited: 'The heir still holds all of these parts.',
      allOfGift: 'The recipient still holds all of these parts.',
    },
    sold: {
      some: 'Some of these parts have been sold, given or taken back',
      all: 'These parts have been sold, given or taken back',
    },
    retired: {
      title: 'These parts are retired',
      sold: 'The painting was sold on {{day}}. This certificate records a past purchase, and no longer gives any right.',
      lost: 'The painting’s total loss was settled on {{day}}. This certificate records a past purchase, and no longer gives any right.',
      refunded:
        'The sale was cancelled, and refunded on {{day}}. This certificate no longer gives any right.',
    },
    stillHeld: {
      some: 'Still held: {{held, number}} of {{parts, number}}.',
      all: 'This certificate records a past purchase, gift or inheritance. Its owner holds none of its parts today.',
    },
  },
  fr: {
    title: 'Vérifier un certificat',
    lead: 'La signature est contrôlée sur cet ordinateur, même hors ligne.',
    save: 'Enregistrer le certificat de {{reference}}',
    saved: 'Certificat enregistré dans {{file}}',
    savedWithGaps:
      'Certificat enregistré dans {{file}}. Sa police ne peut pas imprimer en entier\u00a0: {{texts}}. La page le signale, et la déclaration signée conserve la graphie exacte.',
    source: 'Certificat',
    choose: 'Choisir un fichier',
    fileHint: 'Le PDF, ou une image de son code QR (PNG, JPEG ou WebP), jusqu’à {{megabytes}}\u00a0Mo.',
    paste: 'Ou collez le texte de son code QR',
    verify: 'Vérifier',
    signed: 'Faits signés',
    verdict: {
      intact: 'Certificat authentique',
      changed: 'Ce PDF n’est pas l’original',
      unseen: 'Signature authentique',
    },
    detail: {
      intact: 'Cette place de marché a signé le certificat, et sa page n’a pas été modifiée.',
      changed:
        'Il porte une signature authentique, mais le fichier a été modifié, ou réenregistré par un autre programme, ou vient d’un Cimaise plus récent. Ne vous fiez pas à sa page\u00a0: seuls les faits ci-dessous font foi.',
      unseen:
        'Cette place de marché a signé le code, mais la page qui l’entoure n’a pas été contrôlée. Seuls les faits ci-dessous font foi\u00a0: comparez-les à ce qui est imprimé.',
    },
    practice: 'Issu d’un marché d’entraînement\u00a0: ni argent ni propriété réels.',
    facts: {
      work: 'Œuvre',
      artist: 'Artiste',
      holder: 'Titulaire',
      purchaser: 'Acquéreur',
      recipient: 'Reçu en don par',
      heir: 'Reçu en héritage par',
      parts: 'Parts',
      share: 'Quote-part de l’œuvre',
      reference: 'Référence',
      date: 'Date (UTC)',
      marketplace: 'Place de marché',
    },
    today: {
      asking: 'La place de marché est interrogée sur une éventuelle vente de ces parts…',
      offline: 'Hors ligne\u00a0: impossible de savoir si ces parts ont été vendues depuis.',
      all: 'L’acquéreur détient toujours toutes ces parts.',
      allInherited: 'L’héritier détient toujours toutes ces parts.',
      allOfGift: 'Le donataire détient toujours toutes ces parts.',
    },
    sold: {
      some: 'Certaines de ces parts ont été vendues, données ou reprises',
      all: 'Ces parts ont été vendues, données ou reprises',
    },
    retired: {
      title: 'Ces parts sont annulées',
      sold: 'Le tableau a été vendu le {{day}}. Ce certificat constate un achat passé, et ne confère plus aucun droit.',
      lost: 'La perte totale du tableau a été réglée le {{day}}. Ce certificat constate un achat passé, et ne confère plus aucun droit.',
      refunded:
        'La vente a été annulée, et remboursée le {{day}}. Ce certificat ne confère plus aucun droit.',
    },
    stillHeld: {
      some: 'Encore détenues\u00a0: {{held, number}} sur {{parts, number}}.',
      all: 'Ce certificat constate un achat, un don ou un héritage passé. Son propriétaire n’en détient plus aucune part.',
    },
  },
});
