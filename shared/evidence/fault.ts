import type { Text } from '../text.ts';
import { ARCHIVE_LIMITS } from './limits.ts';

const { megabytes, files, certificates } = ARCHIVE_LIMITS;

/** `{file}` is the name of a file in the archive. */
const faults = {
  not_an_archive: {
    en: 'This is not an evidence archive. Choose the .zip or .age file as Cimaise saved it.',
    fr: 'Ce fichier n’est pas une archive de preuves. Choisissez le fichier .zip ou .age tel que Cimaise l’a enregistré.',
  },
  too_large: {
    en: `This archive is too large. The limits are ${megabytes} MB once unpacked, ${files.toLocaleString('en')} files and ${certificates.toLocaleString('en')} certificates.`,
    fr: `Cette archive est trop volumineuse. Les limites sont de ${megabytes}\u00a0Mo une fois décompressée, ${files.toLocaleString('fr')} fichiers et ${certificates.toLocaleString('fr')} certificats.`,
  },
  locked: {
    en: 'This archive is encrypted. Enter its passphrase.',
    fr: 'Cette archive est chiffrée. Saisissez sa phrase secrète.',
  },
  wrong_passphrase: {
    en: 'This passphrase does not open the archive.',
    fr: 'Cette phrase secrète n’ouvre pas l’archive.',
  },
  undecipherable: {
    en: 'This encrypted archive was changed or cut short, so none of its files can be read.',
    fr: 'Cette archive chiffrée a été modifiée ou tronquée\u00a0: aucun de ses fichiers n’est lisible.',
  },
  damaged: {
    en: 'The archive is damaged or cut short at “{file}”.',
    fr: 'L’archive est endommagée ou tronquée à «\u00a0{file}\u00a0».',
  },
  repacked: {
    en: 'The archive was altered or packed again, at the entry of “{file}”. Ask for it as Cimaise saved it.',
    fr: 'L’archive a été altérée ou recompressée, à l’entrée de «\u00a0{file}\u00a0». Demandez-la telle que Cimaise l’a enregistrée.',
  },
  changed: {
    en: '“{file}” was changed: it does not match its line in SHA256SUMS.',
    fr: '«\u00a0{file}\u00a0» a été modifié\u00a0: il ne correspond pas à sa ligne dans SHA256SUMS.',
  },
  added: {
    en: '“{file}” was added: it does not belong in this archive.',
    fr: '«\u00a0{file}\u00a0» a été ajouté\u00a0: il n’a pas sa place dans cette archive.',
  },
  missing: {
    en: '“{file}” is missing from the archive.',
    fr: 'Il manque «\u00a0{file}\u00a0» dans l’archive.',
  },
  unreadable: {
    en: '“{file}” was changed, or comes from a newer Cimaise: it is not in the expected format.',
    fr: '«\u00a0{file}\u00a0» a été modifié, ou vient d’un Cimaise plus récent\u00a0: il n’a pas le format attendu.',
  },
  unsigned: {
    en: '“{file}” is not what the marketplace’s key signed.',
    fr: '«\u00a0{file}\u00a0» n’est pas ce que la clé de la place de marché a signé.',
  },
  contradicted: {
    en: '“{file}” does not agree with what the marketplace signed.',
    fr: '«\u00a0{file}\u00a0» ne concorde pas avec ce que la place de marché a signé.',
  },
} as const satisfies Record<string, Text>;

export type FaultCode = keyof typeof faults;

const MAX_NAME_SHOWN = 120;

/** Why an archive is refused. */
export class Fault extends Error {
  readonly code: FaultCode;
  readonly file: string;
  readonly text: Text;

  constructor(code: FaultCode, file = '') {
    super(`${code} ${file}`);
    this.code = code;
    // A hostile name could otherwise reverse or hide the words around it.
    this.file = file.slice(0, MAX_NAME_SHOWN).replaceAll(/\p{C}/gu, '\ufffd');
    const { en, fr } = faults[code];
    this.text = { en: en.split('{file}').join(this.file), fr: fr.split('{file}').join(this.file) };
  }
}
