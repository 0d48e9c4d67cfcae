/** A form that is submitted twice before it can disable its button must act once. */
export class Repeats<Value> {
  #last: { readonly id: string; readonly result: Promise<Value> } | undefined;

  /** Shares the result of the latest call, if that has the same `id` and is still under way. */
  async run(id: string, work: () => Promise<Value>): Promise<Value> {
    if (this.#last?.id === id) return this.#last.result;
    const call = (this.#last = { id, result: work() });
    try {
      return await call.result;
    } finally {
      if (this.#last === call) this.#last = undefined;
    }
  }
}
