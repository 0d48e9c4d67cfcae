/** Opening a document in the terminal. They never cross HTTP, so their status is 0. */
export const documentFailures = {
  not_a_pdf: {
    status: 0,
    en: 'This document is not a PDF file, so it was not opened.',
    fr: 'Ce document n’est pas un fichier PDF\u00a0: il n’a pas été ouvert.',
  },
  no_viewer: {
    status: 0,
    en: 'No program on this computer could open the PDF. It is saved as “{file}”.',
    fr: 'Aucun programme de cet ordinateur n’a pu ouvrir le PDF. Il est enregistré sous «\u00a0{file}\u00a0».',
  },
} as const;
