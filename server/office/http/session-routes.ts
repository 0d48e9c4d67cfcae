import type { FastifyInstance, FastifyReply } from 'fastify';
import { z } from 'zod';
import { transact, type Context } from '#server/platform/context.ts';
import { readSettings } from '#server/platform/settings.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { MIN_STAFF_PASSWORD, OFFICE_API, type OfficeSession } from '#shared/office/api.ts';
import { roles } from '#shared/office/roles.ts';
import * as rules from '#shared/rules/fields.ts';
import { fill } from '#shared/text.ts';
import { acceptInvitation, openInvitation } from '../staff/invitations.ts';
import { endSession, staffOfSession, startSession, type StaffSession } from '../staff/sessions.ts';
import { signIn } from '../staff/sign-in.ts';
import { currentStaff, shownStaff, type Staff } from '../staff/staff.ts';
import { readBody, sessionToken, setSessionCookie } from './request.ts';

const token = z.string().trim().max(rules.MAX_TEXT_LENGTH);
const credentials = z.object({ email: rules.email, password: rules.password, code: rules.code });
const acceptance = z.object({ token, password: rules.password.min(MIN_STAFF_PASSWORD), code: rules.code });

const faults = {
  email: { en: 'Enter your e-mail address.', fr: 'Saisissez votre adresse e-mail.' },
  password: { en: 'Enter your password.', fr: 'Saisissez votre mot de passe.' },
  code: {
    en: 'Enter the 6 digits that your app shows.',
    fr: 'Saisissez les 6 chiffres de votre application.',
  },
};
const shortPassword = fill(
  {
    en: 'Choose a password of {min} to {max} characters.',
    fr: 'Choisissez un mot de passe de {min} à {max} caractères.',
  },
  { min: MIN_STAFF_PASSWORD, max: rules.MAX_TEXT_LENGTH },
);

async function sampleStaff(context: Context): Promise<Staff[]> {
  const found = await currentStaff(context).where('sample', '=', 1).orderBy('name').execute();
  return found.toSorted((a, b) => roles.indexOf(a.role) - roles.indexOf(b.role));
}

export function serveSessions(app: FastifyInstance, context: Context): void {
  async function describe(staff: Staff | undefined): Promise<OfficeSession> {
    return {
      marketplace: (await readSettings(context)).name,
      staff: staff ? shownStaff(staff) : null,
      sample_staff: context.config.practice ? (await sampleStaff(context)).map(shownStaff) : null,
    };
  }

  /** Whoever was signed in before in this browser no longer is. */
  async function become(reply: FastifyReply, session?: StaffSession): Promise<OfficeSession> {
    await endSession(context, sessionToken(reply.request));
    setSessionCookie(context, reply, session?.token ?? null);
    return describe(session?.staff);
  }

  app.get(`${OFFICE_API}/session`, async (request) =>
    describe(await staffOfSession(context, sessionToken(request))),
  );
  app.post(`${OFFICE_API}/sign-in`, async (request, reply) =>
    become(reply, await signIn(context, readBody(credentials, request, faults), request.ip)),
  );
  app.post(`${OFFICE_API}/sign-out`, (_request, reply) => become(reply));
  app.post(`${OFFICE_API}/invitation/open`, (request) =>
    openInvitation(context, readBody(z.object({ token }), request).token),
  );
  app.post(`${OFFICE_API}/invitation/accept`, async (request, reply) => {
    const given = readBody(acceptance, request, { ...faults, password: shortPassword });
    return become(reply, await acceptInvitation(context, given));
  });
  if (!context.config.practice) return;
  app.post(`${OFFICE_API}/practice/sign-in`, async (request, reply) => {
    const { id } = readBody(z.object({ id: z.string() }), request);
    const staff = (await sampleStaff(context)).find((each) => each.id === id);
    if (!staff) throw new Refusal('not_found');
    return become(reply, await transact(context, (tx) => startSession(tx, staff)));
  });
}
