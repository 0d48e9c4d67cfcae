/**
 * Rows put in order only as far as they are looked at: a quicksort that follows just the side that holds the place
 * asked for, and remembers its pivots. The first place costs about two passes wherever it is; its neighbours are
 * then almost free.
 */
export class LazyOrder {
  readonly rows: Uint32Array;
  readonly #keys: Float64Array;
  readonly #breakTie: (a: number, b: number) => number;
  readonly #settled: Uint8Array;

  /** It rearranges both arrays. `breakTie` compares two rows of equal key, and must never find them equal. */
  constructor(rows: Uint32Array, keys: Float64Array, breakTie: (a: number, b: number) => number) {
    this.rows = rows;
    this.#keys = keys;
    this.#breakTie = breakTie;
    this.#settled = new Uint8Array(rows.length + 1).fill(1, -1);
  }

  /** The row at this place in rising order. */
  at(place: number): number {
    const settled = this.#settled;
    let low = settled.lastIndexOf(1, place) + 1;
    let high = settled.indexOf(1, place);
    while (settled[place] === 0) {
      const pivot = this.#partition(low, high, this.#choosePivot(low, high, place));
      settled[pivot] = 1;
      if (pivot < place) low = pivot + 1;
      else high = pivot;
    }
    return this.rows[place] ?? 0;
  }

  /** From a random sample, one that should fall a little past the place, so that most rows are left behind. */
  #choosePivot(low: number, high: number, place: number): number {
    const length = high - low;
    const size = Math.ceil(Math.sqrt(length) / 2);
    const sample = Array.from({ length: size }, () => low + Math.floor(Math.random() * length));
    sample.sort(
      (a, b) =>
        (this.#keys[a] ?? 0) - (this.#keys[b] ?? 0) || this.#breakTie(this.rows[a] ?? 0, this.rows[b] ?? 0),
    );
    const share = (place - low) / length;
    const aim = share + (share < 0.5 ? 0.05 : -0.05);
    return sample[Math.floor(aim * size)] ?? low;
  }

  /** Returns where the pivot ends up. */
  #partition(low: number, high: number, pivot: number): number {
    const { rows } = this;
    const keys = this.#keys;
    const pivotKey = keys[pivot] ?? 0;
    const pivotRow = rows[pivot] ?? 0;
    this.#swap(pivot, high - 1);
    let next = low;
    for (let at = low; at < high - 1; at += 1) {
      const key = keys[at] ?? 0;
      if (key < pivotKey || (key === pivotKey && this.#breakTie(rows[at] ?? 0, pivotRow) < 0)) {
        this.#swap(at, next++);
      }
    }
    this.#swap(next, high - 1);
    return next;
  }

  #swap(a: number, b: number): void {
    const { rows } = this;
    const keys = this.#keys;
    const row = rows[a] ?? 0;
    const key = keys[a] ?? 0;
    rows[a] = rows[b] ?? 0;
    keys[a] = keys[b] ?? 0;
    rows[b] = row;
    keys[b] = key;
  }
}
