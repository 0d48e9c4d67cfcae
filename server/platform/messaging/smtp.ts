import { sign, type Context } from '../context.ts';
import { CARRIER_TIMEOUT_MS, Undeliverable, type Carrier } from './carrier.ts';

const loopback = ['localhost', '127.0.0.1', '[::1]'];

/** A 5xx about this recipient or this content. One about the login or the sender is for the operator to put right. */
function isPermanent(error: unknown): error is Error {
  if (!(error instanceof Error && 'responseCode' in error && 'command' in error)) return false;
  return Number(error.responseCode) >= 500 && ['RCPT TO', 'DATA'].includes(String(error.command));
}

export function smtpCarrier(context: Context): Carrier | undefined {
  const { SMTP_URL, MAIL_FROM } = context.config.env;
  if (!SMTP_URL || !MAIL_FROM) return undefined;
  const url = new URL(SMTP_URL);
  return async (message) => {
    const { createTransport } = await import('nodemailer');
    const transport = createTransport({
      host: url.hostname.replaceAll(/[[\]]/g, ''),
      port: Number(url.port) || undefined,
      secure: url.protocol === 'smtps:',
      // Codes and reset links never cross a network in the clear.
      requireTLS: !loopback.includes(url.hostname),
      ignoreTLS: loopback.includes(url.hostname),
      auth: url.username
        ? { user: decodeURIComponent(url.username), pass: decodeURIComponent(url.password) }
        : undefined,
      connectionTimeout: CARRIER_TIMEOUT_MS,
      greetingTimeout: CARRIER_TIMEOUT_MS,
      socketTimeout: CARRIER_TIMEOUT_MS,
    });
    try {
      await transport.sendMail({
        from: MAIL_FROM,
        to: { name: '', address: message.recipient },
        subject: message.subject ?? '',
        text: message.body,
        // The same on every try, so that a mailbox can drop the copy that a crash in mid-send causes.
        messageId: `<${sign(context, 'message id', message.id, message.created_at)}@${/@([\w.-]+)/.exec(MAIL_FROM)?.[1]}>`,
        headers: { 'Auto-Submitted': 'auto-generated' },
      });
    } catch (error) {
      throw isPermanent(error) ? new Undeliverable(error.message) : error;
    }
  };
}
