/** Gets an ID token that carries the nonce. Undefined if the member says no; it rejects once `signal` aborts. */
export type TokenSource = (nonce: string, signal: AbortSignal) => Promise<string | undefined>;

export function untilAborted(signal: AbortSignal): Promise<never> {
  return new Promise((_resolve, reject) => {
    const stop = (): void => reject(new Error('The sign-in was given up'));
    if (signal.aborted) stop();
    else signal.addEventListener('abort', stop, { once: true });
  });
}
