import { shortfallNotice } from '#server/money/house/shortfall.ts';
import type { auditCommands } from '#shared/office/commands/audit.ts';
import { audit } from '../audit.ts';
import type { Handlers } from './handler.ts';

export const auditHandlers: Handlers<typeof auditCommands> = {
  audit: {
    run: (context) => audit(context),
    print(report) {
      const lines = report.differences.map(
        ({ check, subject, recorded, expected }) =>
          `${check}: ${subject} is ${recorded}, but should be ${expected}`,
      );
      const verdict = `Audit ${report.ok ? 'passed' : 'FAILED'}: ${report.checks} checks over ${report.entries} ledger entries.`;
      return [...lines, ...report.shortfalls.map(shortfallNotice), verdict].join('\n');
    },
  },
};
