import type { Text } from '#shared/text.ts';

/** Why a check failed, as the member is told. */
export const failureCauses = {
  abandoned: { en: 'It was left unfinished.', fr: 'Elle n’a pas été menée à son terme.' },
  declined: {
    en: 'You declined the online check. The staff can make one in person.',
    fr: 'Vous avez refusé la vérification en ligne. L’équipe peut la faire en personne.',
  },
  unsupported: {
    en: 'That document, country or device cannot be checked online. Try another, or ask the staff for a check in person.',
    fr: 'Ce document, ce pays ou cet appareil ne permet pas la vérification en ligne. Essayez-en un autre, ou demandez à l’équipe une vérification en personne.',
  },
  expired: { en: 'The document has expired.', fr: 'Le document est périmé.' },
  selfie: {
    en: 'Your photo could not be matched with the document.',
    fr: 'Votre photo n’a pas pu être rapprochée du document.',
  },
  other_name: {
    en: 'The name on the document is not the one in your profile.',
    fr: 'Le nom porté sur le document n’est pas celui de votre profil.',
  },
  unverified: { en: 'The document could not be verified.', fr: 'Le document n’a pas pu être vérifié.' },
} as const satisfies Record<string, Text>;

export type FailureCause = keyof typeof failureCauses;
