import * as field from '../fields.ts';

/** The painting that a command is about. */
export const paintingField = field.painting({
  positional: true,
  label: { en: 'Painting', fr: 'Tableau' },
  help: { en: 'Its symbol or id.', fr: 'Son symbole ou son identifiant.' },
});
