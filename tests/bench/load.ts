import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';

/** A client that keeps its connections and parses nothing, so that it takes little from the server's cores. */
export function leanClient(url) {
  const agent = new Agent({ keepAlive: true });
  const { hostname, port } = new URL(url);
  return {
    [Symbol.dispose]: () => agent.destroy(),
    /** Rejects on anything but success. */
    send: (call) =>
      new Promise((resolve, reject) => {
        request({ hostname, port, agent, ...call }, (response) => {
          if (response.statusCode === 200) response.on('end', resolve).resume();
          else text(response).then((answer) => reject(new Error(answer)), reject);
        })
          .on('error', reject)
          .end(call.body);
      }),
  };
}

/** Each caller sends its next request when it has its answer. Returns the time taken, and each request's, in ms. */
export async function underLoad(url, { callers, ms }, nextRequest) {
  using client = leanClient(url);
  const waits: number[] = [];
  const began = performance.now();
  async function keepCalling(_, caller) {
    for (let turn = 0; performance.now() - began < ms; turn += 1) {
      const sent = performance.now();
      await client.send(nextRequest(caller, turn));
      waits.push(performance.now() - sent);
    }
  }
  await Promise.all(Array.from({ length: callers }, keepCalling));
  return { ms: performance.now() - began, waits };
}
