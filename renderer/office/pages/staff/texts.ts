export const texts = {
  title: { en: 'Staff', fr: 'Équipe' },
  lead: {
    en: 'Who can enter the back office, and what each may do.',
    fr: 'Qui a accès à l’administration, et ce que chacun peut y faire.',
  },
  people: { en: 'People', fr: 'Personnes' },
  name: { en: 'Name', fr: 'Nom' },
  role: { en: 'Role', fr: 'Rôle' },
  access: { en: 'Access', fr: 'Accès' },
  signedIn: { en: 'Last sign-in', fr: 'Dernière connexion' },
  actions: { en: 'What you can do', fr: 'Actions possibles' },
  newLink: { en: 'New link', fr: 'Nouveau lien' },
  active: { en: 'Active', fr: 'Actif' },
  invited: { en: 'Link not used yet', fr: 'Lien non utilisé' },
  expired: { en: 'Link expired', fr: 'Lien expiré' },
  alone: {
    en: 'Four eyes are off: only one person can approve, so they pay and correct alone. Invite a second administrator, or somebody in operations.',
    fr: 'Le double contrôle est inactif : une seule personne peut approuver, et elle paie et corrige seule. Invitez un second administrateur, ou quelqu’un aux opérations.',
  },
  roles: { en: 'Roles', fr: 'Rôles' },
  administrator: {
    en: 'Everything, including settings and staff. Approves colleagues’ proposals.',
    fr: 'Tout, y compris les réglages et l’équipe. Approuve les demandes des collègues.',
  },
  operations: {
    en: 'Money and paintings. Approves colleagues’ proposals.',
    fr: 'L’argent et les tableaux. Approuve les demandes des collègues.',
  },
  support: {
    en: 'Members and their messages. Moves no money.',
    fr: 'Les membres et leurs messages. Ne déplace pas d’argent.',
  },
  auditor: { en: 'Reads everything, and changes nothing.', fr: 'Lit tout, et ne modifie rien.' },
};
