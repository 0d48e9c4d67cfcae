import { Unzip, UnzipInflate } from 'fflate';
import { MEGABYTE } from './input-file.ts';
import { BadValue } from './problem.ts';

const MAX_UNPACKED_BYTES = 50 * MEGABYTE;
const MAX_ENTRIES = 2000;
/** A byte unpacks to a thousand at most, so the limit is passed by little before it is noticed. */
const STEP_BYTES = 8192;

export const DAMAGED = {
  en: 'is damaged or cut short. Open it in a spreadsheet and save it again.',
  fr: 'est endommagé ou tronqué. Ouvrez-le dans un tableur et enregistrez-le de nouveau.',
};

/** Unpacks the wanted entries of a ZIP archive. Counts the bytes that come out, since an archive can lie about them. */
export function unpack(archive: Buffer, isWanted: (name: string) => boolean): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  let [entries, unfinished, unpackedBytes] = [0, 0, 0];
  const unzip = new Unzip((entry) => {
    entries += 1;
    if (!isWanted(entry.name)) return;
    const chunks: Uint8Array[] = [];
    unfinished += 1;
    entry.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      unpackedBytes += chunk.length;
      chunks.push(chunk);
      if (!isLast) return;
      files.set(entry.name, Buffer.concat(chunks));
      unfinished -= 1;
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < archive.length; at += STEP_BYTES) {
    try {
      unzip.push(archive.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= archive.length);
    } catch {
      throw new BadValue(DAMAGED);
    }
    if (unpackedBytes > MAX_UNPACKED_BYTES || entries > MAX_ENTRIES)
      throw new BadValue({
        en: `unpacks to more than the limit of ${MAX_UNPACKED_BYTES / MEGABYTE} MB or ${MAX_ENTRIES.toLocaleString('en')} files. Split it.`,
        fr: `dépasse, une fois décompressé, la limite de ${MAX_UNPACKED_BYTES / MEGABYTE} Mo ou de ${MAX_ENTRIES.toLocaleString('fr')} fichiers. Divisez-le.`,
      });
  }
  if (unfinished > 0 || !archive.includes('PK\x05\x06', -0xffff)) throw new BadValue(DAMAGED);
  return files;
}
