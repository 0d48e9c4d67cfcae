/** Each is shown at `/NAME`. */
export const pageNames = [
  'about',
  'presentation',
  'collaborators',
  'board',
  'partners',
  'press',
  'faqs',
  'lexique',
  'coverage',
  'terms',
  'privacy-policy',
  'cookies',
  'devigulation',
] as const;
export type PageName = (typeof pageNames)[number];

/** The pages, and the texts of two of the footer's dialogs. */
export const contentNames = [...pageNames, 'join-us', 'work-with-us'] as const;
export type ContentName = (typeof contentNames)[number];

export const documentNames = ['structure', 'controle', 'security', 'coverage'] as const;
export type DocumentName = (typeof documentNames)[number];

export const socialNetworks = ['youtube', 'linkedin', 'instagram', 'facebook', 'twitter'] as const;
