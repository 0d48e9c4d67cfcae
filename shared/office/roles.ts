import type { Text } from '../text.ts';

export const roles = ['administrator', 'operations', 'support', 'auditor'] as const;
export type Role = (typeof roles)[number];

/** Who may run a command. An auditor reads everything and changes nothing. */
export const openTo = {
  allStaff: roles,
  /** Those who read the house's accounts and the log. */
  accountants: ['administrator', 'operations', 'auditor'],
  support: ['administrator', 'operations', 'support'],
  operations: ['administrator', 'operations'],
  administrators: ['administrator'],
} as const satisfies Record<string, readonly Role[]>;

/** Who may give the second pair of eyes, whatever the command. */
export const approvingRoles: readonly Role[] = openTo.operations;

export const roleNames: Readonly<Record<Role, Text>> = {
  administrator: { en: 'Administrator', fr: 'Administrateur' },
  operations: { en: 'Operations', fr: 'Opérations' },
  support: { en: 'Support', fr: 'Assistance' },
  auditor: { en: 'Auditor', fr: 'Auditeur' },
};
