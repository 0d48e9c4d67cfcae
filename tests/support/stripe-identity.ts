import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Stripe } from 'stripe';
import { projectRoot } from './folders.ts';

type Session = Stripe.Identity.VerificationSession;

/** The values of a type of the `stripe` package's VerificationSession, such as `Status`, or `Code` for its errors. */
export function declaredByStripe(type: 'Status' | 'Code'): string[] {
  const file = join(projectRoot, 'node_modules/stripe/esm/resources/Identity/VerificationSessions.d.ts');
  const union = new RegExp(`type ${type} = (.*);`).exec(readFileSync(file, 'utf8'))[1];
  return [...union.matchAll(/'(\w+)'/g)].map(([, value]) => value);
}

/** Stripe Identity's part of the stand-in. Its methods play the member, on the newest session. */
export function verificationSessions() {
  const sessions: Partial<Session>[] = [];
  let pages = 0;
  const change = (changes: Partial<Session>) => Object.assign(sessions.at(-1), { last_error: null }, changes);
  return {
    sessions,
    answer(id, fields) {
      if (!id) {
        const { type, client_reference_id } = fields;
        const require_matching_selfie = fields['options[document][require_matching_selfie]'] === 'true';
        const options = { document: { require_matching_selfie } };
        const made = { id: `vs_${sessions.length + 1}`, type, client_reference_id, options };
        sessions.push({ ...made, status: 'requires_input', last_error: null });
      }
      const { verified_outputs, ...session } = id ? sessions.find((each) => each.id === id) : sessions.at(-1);
      return {
        ...session,
        url: session.status === 'requires_input' ? `https://verify.stripe.com/start/test_${++pages}` : null,
        ...(fields['expand[0]'] === 'verified_outputs' && { verified_outputs }),
      };
    },
    setStatus: (status: Session['status']) => change({ status }),
    fail: (code: Session['last_error']['code']) =>
      change({ status: 'requires_input', last_error: { code, reason: 'It was not accepted.' } }),
    verify(first_name = 'TEST', last_name = 'MEMBER') {
      const read = { address: null, email: null, phone: null, id_number_type: null, id_number: '19AB54321' };
      change({ status: 'verified', verified_outputs: { ...read, first_name, last_name } });
    },
  };
}
