import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';

/**
 * Once the server is stopping, closes each socket as soon as it has no request under way. Node leaves open those that
 * a browser opened ahead of need, and those that become idle later.
 */
export function closeIdleSockets(app: FastifyInstance): void {
  const underWay = new Map<Socket, number>();
  let stopping = false;

  function count(socket: Socket, change: number): void {
    if (socket.destroyed) return;
    const requests = (underWay.get(socket) ?? 0) + change;
    underWay.set(socket, requests);
    if (stopping && requests === 0) socket.destroy();
  }

  app.server.on('connection', (socket: Socket) => {
    socket.on('close', () => underWay.delete(socket));
    count(socket, 0);
  });
  app.server.prependListener('request', ({ socket }, response) => {
    count(socket, 1);
    response.on('close', () => count(socket, -1));
  });
  app.addHook('preClose', (done) => {
    stopping = true;
    for (const socket of underWay.keys()) count(socket, 0);
    done();
  });
}
