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
