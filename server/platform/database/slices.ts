const ROWS_PER_INSERT = 500;

/** Rows in slices that one statement can insert: both databases limit its parameters. */
export function* slicesOf<Row>(rows: readonly Row[]): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += ROWS_PER_INSERT)
    yield rows.slice(start, start + ROWS_PER_INSERT);
}
