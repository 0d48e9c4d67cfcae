import { ARCHIVE_LIMITS, MAX_ARCHIVE_BYTES } from '#shared/evidence/limits.ts';

/** Left for the files that are drawn last, and for the packing. */
const SPARE = { bytes: 10e6, files: 10 };

type Content = string | Uint8Array;

/** A file that is slow to make. `draw` gives nothing if it cannot be made. */
interface Drawing {
  readonly name: string;
  readonly draw: () => Promise<Content | undefined>;
}

/** An archive's files. The optional ones are taken in the order offered, while there is room. */
export class Contents {
  readonly files = new Map<string, Uint8Array>();
  leftOut = 0;
  #room: number;

  /** `reserved` is the size, in bytes, of what the archive will hold besides. */
  constructor(reserved: number) {
    this.#room = MAX_ARCHIVE_BYTES - SPARE.bytes - reserved;
  }

  add(files: Readonly<Record<string, Content>>): void {
    for (const [name, content] of Object.entries(files)) {
      const bytes = typeof content === 'string' ? Buffer.from(content) : content;
      this.files.set(name, bytes);
      this.#room -= bytes.length;
    }
  }

  /** Says whether the archive now has it. */
  offer(name: string, content: Content | undefined): boolean {
    if (this.files.has(name)) return true;
    const hasRoom = this.files.size + SPARE.files < ARCHIVE_LIMITS.files;
    if (content && hasRoom && content.length <= this.#room) this.add({ [name]: content });
    else this.leftOut += 1;
    return this.files.has(name);
  }

  /** Draws and offers each in turn. Once one does not fit, the rest are left out without being drawn. */
  async offerWhileRoom(drawings: readonly Drawing[]): Promise<void> {
    for (const [index, { name, draw }] of drawings.entries()) {
      const content = await draw();
      if (this.offer(name, content) || !content) continue;
      this.leftOut += drawings.length - index - 1;
      return;
    }
  }
}
