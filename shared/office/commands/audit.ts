import { reading } from '../command.ts';
import { openTo } from '../roles.ts';
import type { Shortfall } from './house.ts';

export interface Difference {
  readonly check: string;
  readonly check_fr: string;
  readonly subject: string;
  readonly recorded: number;
  readonly expected: number;
}

export interface AuditReport {
  readonly ok: boolean;
  readonly entries: number;
  readonly checks: number;
  readonly differences: readonly Difference[];
}

export const auditCommands = {
  audit: reading<AuditReport & { readonly shortfalls: readonly Shortfall[] }>()({
    title: { en: 'Audit', fr: 'Contrôle des comptes' },
    summary: {
      en: 'Recompute every balance from the ledger; exit 1 on any difference, or if money is missing.',
      fr: 'Recalculer chaque solde à partir du grand livre, et vérifier que l’argent dû est bien là.',
    },
    roles: openTo.accountants,
    fields: {},
  }),
};
