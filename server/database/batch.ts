import type pg from 'pg';

interface Column {
  readonly name: string;
  readonly parse: (text: string) => unknown;
}

/** The statements that one connection has planned, by name, with the columns of their answers. */
export type Plans = Map<string, Column[]>;

export interface Statement {
  readonly name: string;
  readonly text: string;
  readonly values: readonly unknown[];
}

export interface Answer {
  command: string;
  rowCount: number;
  readonly rows: Record<string, unknown>[];
}

function asText(value: string | number | null | undefined): string | null {
  return value == null ? null : String(value);
}

/**
 * Named statements sent in one packet and answered in one, as one of pg's custom queries. pg's own pipeline has the
 * server describe and flush each statement, which costs more than running it. The first to fail ends the batch.
 */
export class Batch implements pg.Submittable {
  readonly #plans: Plans;
  readonly #types: pg.CustomTypesConfig;
  readonly #items: { readonly statement: Statement; readonly answer: Answer }[] = [];
  readonly #end = Promise.withResolvers<void>();
  #answered = 0;

  constructor(plans: Plans, types: pg.CustomTypesConfig) {
    this.#plans = plans;
    this.#types = types;
  }

  /** After a failure, `plans` may name statements that the server never saw. */
  get ended(): Promise<void> {
    return this.#end.promise;
  }

  /** The answer is filled in by the time that the batch has ended. */
  add(statement: Statement): Answer {
    const answer = { command: '', rowCount: 0, rows: [] };
    this.#items.push({ statement, answer });
    return answer;
  }

  submit(connection: pg.Connection): void {
    connection.stream.cork();
    for (const { statement } of this.#items) {
      const { name, text, values } = statement;
      const isNew = !this.#plans.has(name);
      if (isNew) connection.parse({ name, text, types: [] }, true);
      connection.bind({ statement: name, values: [...values], valueMapper: asText } as pg.BindConfig, true);
      if (isNew) {
        connection.describe({ type: 'P' }, true);
        this.#plans.set(name, []);
      }
      connection.execute(null, true);
    }
    connection.sync();
    connection.stream.uncork();
  }

  handleRowDescription({ fields }: { fields: pg.FieldDef[] }): void {
    const columns = fields.map(({ name, dataTypeID }) => ({
      name,
      parse: this.#types.getTypeParser(dataTypeID) as Column['parse'],
    }));
    this.#plans.set(this.#items[this.#answered]?.statement.name ?? '', columns);
  }

  handleDataRow({ fields }: { fields: (string | null)[] }): void {
    const item = this.#items[this.#answered];
    const row: Record<string, unknown> = {};
    try {
      this.#plans.get(item?.statement.name ?? '')?.forEach(({ name, parse }, place) => {
        const text = fields[place];
        row[name] = text == null ? null : parse(text);
      });
    } catch (error) {
      this.#end.reject(error);
    }
    item?.answer.rows.push(row);
  }

  /** The tag reads `UPDATE 2`, `INSERT 0 1` or `COMMIT`. */
  handleCommandComplete({ text }: { text: string }): void {
    const item = this.#items[this.#answered++];
    const words = text.split(' ');
    if (item) Object.assign(item.answer, { command: words[0], rowCount: Number(words.at(-1)) || 0 });
  }

  handleError(error: Error): void {
    this.#end.reject(error);
  }

  handleReadyForQuery(): void {
    this.#end.resolve();
  }
}
