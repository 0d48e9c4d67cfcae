import * as rules from '../../rules/fields.ts';
import { fill, type Language, type Text } from '../../text.ts';
import { changing, reading } from '../command.ts';
import * as field from '../fields.ts';
import { openTo, roleNames, type Role } from '../roles.ts';

export interface Colleague {
  readonly name: string;
  readonly email: string;
  readonly role: Role;
}

export interface ListedStaff extends Colleague {
  /** `expired`: their invitation has. */
  readonly state: 'active' | 'invited' | 'expired';
  readonly signed_in: string | null;
}

export interface Invited extends Colleague {
  /** Withheld under four eyes: whoever saw it could take the account. */
  readonly link: string | null;
  readonly mailed: boolean;
}

const email = field.email({ positional: true, label: { en: 'E-mail address', fr: 'Adresse e-mail' } });

const name = field.typedAs('text', (typed) => {
  const { data } = rules.personName.safeParse(typed);
  if (data) return data;
  throw new field.BadField({ en: 'must be a person’s name.', fr: 'doit être un nom de personne.' });
})({ label: { en: 'Full name', fr: 'Nom complet' } });

const role = field.choice({ label: { en: 'Role', fr: 'Rôle' } }, roleNames);

const language = field.withDefault(
  field.language({ label: { en: 'Language of the e-mail', fr: 'Langue de l’e-mail' } }),
  'en',
);

function about(who: Colleague, text: Text, shown: Language): string {
  const params = { who: `${who.name} (${who.email})`, role: roleNames[who.role] };
  return fill(text, params)[shown];
}

function linkLines({ link, mailed }: Invited, shown: Language): string[] {
  const sent = { en: 'The link has been mailed to them.', fr: 'Le lien lui a été envoyé par e-mail.' };
  const use = { en: 'Their link, good once and for 3 days:', fr: 'Son lien, valable une fois, 3 jours :' };
  return [...(mailed ? [sent[shown]] : []), ...(link ? [use[shown], link] : [])];
}

const person = (who: Colleague): Colleague => ({ name: who.name, email: who.email, role: who.role });
const withoutLink = (invited: Invited): Invited => ({ ...invited, link: null, mailed: false });

/** All are under four eyes: else one administrator could give themselves a second account, or be the only approver. */
export const staffCommands = {
  'staff list': reading<{ staff: ListedStaff[]; four_eyes: boolean }>()({
    title: { en: 'Staff', fr: 'Équipe' },
    summary: { en: 'List who can enter the back office.', fr: 'Qui a accès à l’administration.' },
    roles: openTo.accountants,
    fields: {},
  }),

  'staff invite': changing<Invited>()({
    title: { en: 'Invite a colleague', fr: 'Inviter un collègue' },
    summary: {
      en: 'Give somebody a link, to choose a password and set up an authenticator app.',
      fr: 'Donner un lien pour choisir un mot de passe et configurer une application d’authentification.',
    },
    roles: openTo.administrators,
    fields: { email, name, role, language },
    terms: person,
    unsaved: withoutLink,
    says(invited, done, shown) {
      const text = done
        ? { en: 'Invited {who}. Role: {role}.', fr: 'Invitation créée pour {who}. Rôle : {role}.' }
        : { en: 'Would invite {who}. Role: {role}.', fr: 'Inviterait {who}. Rôle : {role}.' };
      return [about(invited, text, shown), ...linkLines(invited, shown)].join('\n');
    },
  }),

  'staff reset': changing<Invited>()({
    title: { en: 'Send a new link', fr: 'Envoyer un nouveau lien' },
    summary: {
      en: 'Void a colleague’s password, authenticator and sessions, and give them a new link.',
      fr: 'Annuler le mot de passe, l’application et les sessions d’un collègue, et lui donner un nouveau lien.',
    },
    roles: openTo.administrators,
    fields: { email, language },
    terms: person,
    unsaved: withoutLink,
    says(invited, done, shown) {
      const text = done
        ? { en: 'Reset the access of {who}.', fr: 'L’accès de {who} est réinitialisé.' }
        : { en: 'Would reset the access of {who}.', fr: 'Réinitialiserait l’accès de {who}.' };
      return [about(invited, text, shown), ...linkLines(invited, shown)].join('\n');
    },
  }),

  'staff role': changing<Colleague & { readonly was: Role }>()({
    title: { en: 'Change the role', fr: 'Changer le rôle' },
    summary: { en: 'Change what a colleague may do.', fr: 'Changer ce qu’un collègue peut faire.' },
    roles: openTo.administrators,
    fields: { email, role },
    terms: (changed) => changed,
    says(changed, done, shown) {
      const text = done
        ? {
            en: 'Changed the role of {who} from {was} to {role}.',
            fr: 'Le rôle de {who} passe de {was} à {role}.',
          }
        : {
            en: 'Would change the role of {who} from {was} to {role}.',
            fr: 'Le rôle de {who} passerait de {was} à {role}.',
          };
      return about(changed, fill(text, { was: roleNames[changed.was] }), shown);
    },
  }),

  'staff remove': changing<Colleague>()({
    title: { en: 'Remove', fr: 'Retirer' },
    summary: {
      en: 'End a colleague’s access and sessions. The log keeps their name.',
      fr: 'Mettre fin à l’accès et aux sessions d’un collègue. Le journal garde son nom.',
    },
    roles: openTo.administrators,
    fields: { email },
    terms: person,
    says(removed, done, shown) {
      const text = done
        ? { en: 'Removed {who} from the staff.', fr: '{who} ne fait plus partie de l’équipe.' }
        : { en: 'Would remove {who} from the staff.', fr: 'Retirerait {who} de l’équipe.' };
      return about(removed, text, shown);
    },
  }),
};
