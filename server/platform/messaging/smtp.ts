import { sign, type Context } from '../context.ts';
import { readSettings } from '../settings.ts';
import { CARRIER_TIMEOUT_MS, Undeliverable, type Carrier } from './carrier.ts';

const loopback = ['localhost', '127.0.0.1', '[::1]'];

/**
 * The enhanced status codes (RFC 3463 and 7505) that blame the recipient: no such mailbox or domain, a malformed
 * address, a mailbox that has moved or is disabled, a domain that takes no mail. The reply code alone cannot tell
 * these from a relay's policy or quota, which the operator can put right.
 */
const badRecipient = /^5\d\d[ -]#?5\.(1\.(1|2|3|6|10)|2\.1)\b/;

function blamesRecipient(error: unknown): error is Error {
  if (!(error instanceof Error && 'response' in error && 'command' in error)) return false;
  return ['RCPT TO', 'DATA'].includes(String(error.command)) && badRecipient.test(String(error.response));
}

/** Relays refuse a greeting that is an address, or a name without a domain. */
function publicHost(publicUrl: string | undefined): string | undefined {
  const host = publicUrl && new URL(publicUrl).hostname;
  return host && /\.[a-z][^.]*$/.test(host) ? host : undefined;
}

export function smtpCarrier(context: Context): Carrier | undefined {
  const { SMTP_URL, MAIL_FROM, PUBLIC_URL } = context.config.env;
  if (!SMTP_URL || !MAIL_FROM) return undefined;
  const url = new URL(SMTP_URL);
  const senderDomain = /@([\w.-]+)/.exec(MAIL_FROM)?.[1];
  return async (message) => {
    const { createTransport } = await import('nodemailer');
    const transport = createTransport({
      name: publicHost(PUBLIC_URL) ?? senderDomain,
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
    const from = MAIL_FROM.includes('<')
      ? MAIL_FROM
      : { name: (await readSettings(context)).name, address: MAIL_FROM };
    try {
      await transport.sendMail({
        from,
        to: { name: '', address: message.recipient },
        subject: message.subject ?? '',
        text: message.body,
        // The same on every try, so that a mailbox can drop the copy that a crash in mid-send causes.
        messageId: `<${sign(context, 'message id', message.id, message.created_at)}@${senderDomain}>`,
        headers: { 'Auto-Submitted': 'auto-generated' },
      });
    } catch (error) {
      throw blamesRecipient(error) ? new Undeliverable(error.message) : error;
    }
  };
}
