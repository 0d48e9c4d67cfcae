/** Makes a queue that starts each task when the one before has ended, and skips those given up meanwhile. */
export function oneAtATime(): <Value>(signal: AbortSignal, task: () => Promise<Value>) => Promise<Value> {
  let previous: Promise<unknown> = Promise.resolve();
  return (signal, task) => {
    const result = previous.then(() => {
      signal.throwIfAborted();
      return task();
    });
    previous = result.catch(() => undefined);
    return result;
  };
}
