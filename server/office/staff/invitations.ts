import { hashPassword } from '#server/members/accounts/passwords.ts';
import { recordChange } from '#server/platform/changes/changes.ts';
import { signToken, transact, type Context, type Transaction } from '#server/platform/context.ts';
import { enqueue } from '#server/platform/messaging/outbox.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { randomHex } from '#server/platform/random.ts';
import { confirmAuthenticator, startAuthenticator } from '#server/platform/second-factor/authenticator.ts';
import { INVITATION_PATH, type Invitation, type OfficeCalls } from '#shared/office/api.ts';
import type { Language } from '#shared/text.ts';
import { DAY_MS } from '#shared/time.ts';
import { startSession, type StaffSession } from './sessions.ts';
import { currentStaff, shutOut, type Staff } from './staff.ts';

const INVITATION_MS = 3 * DAY_MS;

/** Where `serve` listens unless told otherwise. */
const USUAL_ORIGIN = 'http://127.0.0.1:8470';

const hashOf = (context: Context, token: string): string => signToken(context, 'staff invitation', token);

/** A mailed link leads to `PUBLIC_URL`, never to a host that a request named. */
export function canMailInvitations({ config: { env } }: Context): boolean {
  return env.PUBLIC_URL !== undefined && env.SMTP_URL !== undefined;
}

/** Replaces whatever let them in by a new link, which is mailed if it can be. */
export async function sendInvitation(
  tx: Transaction,
  { id, name, email }: Staff,
  language: Language,
  origin = USUAL_ORIGIN,
): Promise<string> {
  await shutOut(tx, id);
  const token = randomHex(tx.random, 48);
  await tx.db
    .updateTable('staff')
    .set({ invitation_hash: hashOf(tx, token), invitation_expires_at: tx.clock.now() + INVITATION_MS })
    .where('id', '=', id)
    .execute();
  const link = `${(tx.config.env.PUBLIC_URL ?? origin).replace(/\/+$/, '')}${INVITATION_PATH}#${token}`;
  if (canMailInvitations(tx)) {
    await enqueue(tx, language, {
      channel: 'email',
      to: email,
      subject: {
        en: 'Your access to the back office of {marketplace}',
        fr: 'Votre accès à l’administration de {marketplace}',
      },
      body: {
        en: 'Hello {name},\n\nOpen this link within 3 days, to choose a password and set up an authenticator app. It is for you alone: do not pass it on.\n\n{link}',
        fr: 'Bonjour {name},\n\nOuvrez ce lien sous 3 jours pour choisir un mot de passe et configurer une application d’authentification. Il vous est personnel : ne le transmettez pas.\n\n{link}',
      },
      params: { name, link },
      goodForMs: INVITATION_MS,
    });
  }
  return link;
}

async function invited(context: Context, token: string): Promise<Staff> {
  const staff = await currentStaff(context)
    .where('invitation_hash', '=', hashOf(context, token))
    .where('invitation_expires_at', '>', context.clock.now())
    .forUpdate()
    .executeTakeFirst();
  if (staff) return staff;
  throw new OperatorError({
    en: 'This invitation has been used, or has expired. Ask an administrator for a new one.',
    fr: 'Cette invitation a déjà servi ou a expiré. Demandez-en une autre à un administrateur.',
  });
}

/** Each opening draws a new secret, so that whoever saw the link earlier has nothing. */
export function openInvitation(context: Context, token: string): Promise<Invitation> {
  return transact(context, async (tx) => {
    const { id, name, email, role } = await invited(tx, token);
    return { name, email, role, ...(await startAuthenticator(tx, id, `${email} (office)`)) };
  });
}

export async function acceptInvitation(
  context: Context,
  { token, password, code }: OfficeCalls['POST /invitation/accept']['body'],
): Promise<StaffSession> {
  // Before the hash, which is slow on purpose.
  await invited(context, token);
  const password_hash = await hashPassword(password);
  return transact(context, async (tx) => {
    const staff = await invited(tx, token);
    await confirmAuthenticator(tx, staff.id, code);
    const joined_at = staff.joined_at ?? tx.clock.now();
    await tx.db
      .updateTable('staff')
      .set({ password_hash, invitation_hash: null, invitation_expires_at: null, joined_at })
      .where('id', '=', staff.id)
      .execute();
    await recordChange(tx, { by: staff.name, staffEmail: staff.email, command: 'staff join', arguments: [] });
    return startSession(tx, staff);
  });
}
