import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on loopback. Set `refuseWith` to a reply, such as `550 5.1.1`, to have it turn recipients away. */
export async function startSmtp() {
  const state = { received: [], refuseWith: '' };
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ username, password }, _session, done) =>
      password === 'p@ss word' ? done(null, { user: username }) : done(new Error('Wrong login')),
    onRcptTo: (_address, _session, done) =>
      done(
        state.refuseWith
          ? Object.assign(new Error(`${state.refuseWith.slice(4)} Refused`.trim()), {
              responseCode: Number(state.refuseWith.slice(0, 3)),
            })
          : null,
      ),
    onData(stream, session, done) {
      void simpleParser(stream).then((mail) => {
        state.received.push({
          ...mail,
          greeting: session.hostNameAppearsAs,
          recipients: session.envelope.rcptTo.map(({ address }) => address),
        });
        done();
      });
    },
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return Object.assign(state, {
    env: {
      SMTP_URL: `smtp://cimaise:p%40ss%20word@127.0.0.1:${server.server.address().port}`,
      MAIL_FROM: 'Cimaise <no-reply@example.test>',
    },
    [Symbol.asyncDispose]: () => new Promise((resolve) => server.close(resolve)),
  });
}

/** Stands in for Twilio's Messages resource. Set `refuseWith` to `[status, error code]` to have it fail. */
export async function startTwilio() {
  const [account, token] = [`AC${'0'.repeat(32)}`, 'auth-token'];
  const state = { received: [], refuseWith: undefined };
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      const answer = (status, json) =>
        response.writeHead(status, { connection: 'close' }).end(JSON.stringify(json));
      const fail = (status, code) => answer(status, { code, message: 'Refused', status });
      if (request.url !== `/2010-04-01/Accounts/${account}/Messages.json`) return fail(404, 20_404);
      if (request.headers.authorization !== `Basic ${btoa(`${account}:${token}`)}`) return fail(401, 20_003);
      if (state.refuseWith) return fail(state.refuseWith[0], state.refuseWith[1]);
      state.received.push(Object.fromEntries(new URLSearchParams(body)));
      return answer(201, { sid: `SM${state.received.length}`, status: 'queued' });
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(state, {
    env: {
      TWILIO_ACCOUNT_SID: account,
      TWILIO_AUTH_TOKEN: token,
      TWILIO_FROM: '+15005550006',
      TWILIO_API_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    },
    [Symbol.asyncDispose]: () => server[Symbol.asyncDispose](),
  });
}
