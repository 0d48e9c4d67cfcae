import type { Database } from 'better-sqlite3';
import {
  BLOCK_ROWS,
  lastSeq,
  readBlock,
  sealedRows,
  SELECT_COLUMN,
  unpack,
  type Block,
  type NumberColumn,
  type TextColumn,
} from './blocks.ts';

interface Paintings {
  /** Each row's place in `ids`. */
  readonly of: Int32Array;
  readonly ids: readonly (string | null)[];
}

export interface References {
  /** All of them in lower case, end to end. */
  readonly text: string;
  /** Where each row's starts, and then where the last one ends. */
  readonly starts: Int32Array;
}

/** The activity in memory, each column read when first needed. Index `i` is the row whose `seq` is `i + 1`. */
export class Columns {
  static readonly #latest = new WeakMap<Database, Columns>();

  /** The same object for as long as no row is added. */
  static of(database: Database): Columns {
    const length = lastSeq(database);
    const kept = Columns.#latest.get(database);
    const columns = kept?.length === length ? kept : new Columns(database, length);
    Columns.#latest.set(database, columns);
    return columns;
  }

  readonly length: number;
  readonly #database: Database;
  /** The rows that do not fill a block yet. */
  readonly #tail: Block;
  readonly #numbers = new Map<NumberColumn, Float64Array>();
  #kinds: Uint8Array | undefined;
  #paintings: Paintings | undefined;
  #references: References | undefined;

  private constructor(database: Database, length: number) {
    this.length = length;
    this.#database = database;
    this.#tail = readBlock(database, sealedRows(database), length);
  }

  /** `amount` is signed, and that of a withdrawal follows its latest step. */
  numbers(name: 't' | 'amount' | 'fee' | 'quantity' | 'parts' | 'price'): Float64Array {
    const values =
      this.#numbers.get(name) ?? (name === 'amount' ? this.#readAmounts() : this.#read(name, Float64Array));
    this.#numbers.set(name, values);
    return values;
  }

  /** Places in `KINDS`; one past them for the later steps of a withdrawal. */
  get kinds(): Uint8Array {
    return (this.#kinds ??= this.#read('kind', Uint8Array));
  }

  get paintings(): Paintings {
    return (this.#paintings ??= this.#readPaintings());
  }

  get references(): References {
    return (this.#references ??= this.#readReferences());
  }

  #stored<Data>(name: NumberColumn | TextColumn): IterableIterator<Data> {
    return this.#database.prepare<[string], Data>(SELECT_COLUMN).pluck().iterate(name);
  }

  #read<Values extends Float64Array | Int32Array | Uint8Array>(
    name: NumberColumn,
    Type: new (length: number) => Values,
  ): Values {
    const values = new Type(this.length);
    let at = 0;
    for (const bytes of this.#stored<Uint8Array<ArrayBuffer>>(name)) {
      values.set(unpack(bytes), at);
      at += BLOCK_ROWS;
    }
    values.set(this.#tail[name], at);
    return values;
  }

  #readAmounts(): Float64Array {
    const amounts = this.#read('amount', Float64Array);
    const sinceRequest = this.#read('sinceRequest', Int32Array);
    for (let row = 0; row < amounts.length; row += 1) {
      const back = sinceRequest[row] ?? 0;
      if (back > 0) amounts[row - back] = amounts[row] ?? 0;
    }
    return amounts;
  }

  #readPaintings(): Paintings {
    const of = this.#read('painting', Int32Array);
    const places = new Map<string | null, number>();
    const blocks = [...this.#stored<string>('paintingIds'), this.#tail.paintingIds];
    for (const [block, ids] of blocks.entries()) {
      const place = (JSON.parse(ids) as (string | null)[]).map(
        (id) => places.get(id) ?? places.set(id, places.size).size - 1,
      );
      const end = block === blocks.length - 1 ? of.length : (block + 1) * BLOCK_ROWS;
      for (let row = block * BLOCK_ROWS; row < end; row += 1) of[row] = place[of[row] ?? 0] ?? 0;
    }
    return { of, ids: [...places.keys()] };
  }

  #readReferences(): References {
    const lengths = this.#read('referenceLength', Int32Array);
    const starts = new Int32Array(this.length + 1);
    for (let row = 0; row < lengths.length; row += 1)
      starts[row + 1] = (starts[row] ?? 0) + (lengths[row] ?? 0);
    return { text: [...this.#stored<string>('references'), this.#tail.references].join(''), starts };
  }
}
