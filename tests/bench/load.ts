import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';

/** A client that keeps its connections and checks no schema, so that it takes little from the server's cores. */
export function leanClient(url) {
  const agent = new Agent({ keepAlive: true });
  const { hostname, port } = new URL(url);
  return {
    [Symbol.dispose]: () => agent.destroy(),
    /** Gives the answer's text, and rejects on anything but success. */
    send: (call) =>
      new Promise<string>((resolve, reject) => {
        request({ hostname, port, agent, ...call }, (response) => {
          const end = response.statusCode === 200 ? resolve : (answer) => reject(new Error(answer));
          text(response).then(end, reject);
        })
          .on('error', reject)
          .end(call.body);
      }),
  };
}

/**
 * Each caller takes turn after turn, sending requests one at a time, for `ms` or until `signal`.
 * Returns the time taken, and each request's, in ms.
 */
export async function underLoad(
  url,
  { callers, ms = Infinity, signal = new AbortController().signal },
  takeTurn,
) {
  using client = leanClient(url);
  const waits: number[] = [];
  const began = performance.now();
  async function send(call) {
    const sent = performance.now();
    const answer = await client.send(call);
    waits.push(performance.now() - sent);
    return answer;
  }
  async function keepCalling(_, caller) {
    while (performance.now() - began < ms && !signal.aborted) await takeTurn(send, caller);
  }
  await Promise.all(Array.from({ length: callers }, keepCalling));
  return { ms: performance.now() - began, waits };
}
