export const profileFailures = {
  email_unchanged: {
    status: 409,
    en: 'This is already your e-mail address.',
    fr: 'Cette adresse e-mail est déjà la vôtre',
  },
  upload_too_large: {
    status: 413,
    en: 'This file is larger than {megabytes} MB.',
    fr: 'Ce fichier dépasse {megabytes}\u00a0Mo.',
  },
  upload_malformed: {
    status: 400,
    en: 'The upload could not be read: it must be a well-formed multipart form with one file.',
    fr: 'L’envoi est illisible\u00a0: ce doit être un formulaire multipart bien formé, avec un seul fichier.',
  },
  picture_too_large: {
    status: 413,
    en: 'This picture has more than {megapixels} million pixels.',
    fr: 'Cette image compte plus de {megapixels} millions de pixels.',
  },
  not_a_picture: {
    status: 415,
    en: 'This file is not a JPEG, PNG or WebP picture.',
    fr: 'Ce fichier n’est pas une image JPEG, PNG ou WebP.',
  },
  picture_damaged: {
    status: 400,
    en: 'This picture is damaged or incomplete.',
    fr: 'Cette image est endommagée ou incomplète.',
  },
  cannot_read: {
    status: 0,
    en: '“{file}” could not be read.',
    fr: '«\u00a0{file}\u00a0» n’a pas pu être lu.',
  },
} as const;
