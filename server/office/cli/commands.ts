import type { Command } from 'commander';
import { backupCommand, restoreCommand } from './backup.ts';
import { contentCommand } from './content.ts';
import { fromDefinition, group } from './from-definition.ts';

/** In the order of the help. */
export const operatorCommands: readonly Command[] = [
  fromDefinition('import'),
  group('paintings', 'list, show, add and edit paintings', 'paintings list'),
  group('sale', 'open, close or refund a primary sale, and set its terms'),
  fromDefinition('halt'),
  fromDefinition('resume'),
  group('valuations', 'record, remove and list valuations'),
  group('dividends', 'pay, reverse and list dividends'),
  group('terms', 'show and set a painting’s exit terms'),
  group('offers', 'put an offer for a whole painting to its holders’ vote, then pay them or pay it back'),
  group('deposits', 'fund wallets from bank transfers'),
  fromDefinition('adjust'),
  group('bank', 'import the bank’s statement, and match its lines'),
  group('consignors', 'those for whom the house sells paintings: their terms, statements and payouts'),
  group('withdrawals', 'review and decide members’ withdrawals, and payouts to consignors and to the house'),
  group('payouts', 'pay withdrawals and payouts in batches, with a file for the bank'),
  group('payments', 'payments in trouble'),
  group('accounts', 'what is held and owed'),
  group('reports', 'the trial balance, fees, currency positions, holders and journal'),
  group('house', 'the house’s own money'),
  group('member', 'find a member, read their file, and freeze, disable or erase their account'),
  group('disable-requests', 'members’ requests to have their account disabled', 'disable-requests list'),
  group('identity', 'see and record members’ identity checks'),
  group('flags', 'review what holds a member’s withdrawals'),
  group('notices', 'write to a work’s holders, or to everybody'),
  group('gifts', 'list and cancel members’ gifts of parts'),
  group('contact', 'read the contact form’s messages, and mark them as handled'),
  contentCommand,
  group('settings', 'the marketplace’s name, fees, limits, bank details, labels and licence'),
  group('rates', 'show, refresh and import exchange rates'),
  fromDefinition('waiting'),
  group('staff', 'say who can enter the back office'),
  group('approvals', 'see what staff have proposed to each other'),
  fromDefinition('log'),
  backupCommand,
  restoreCommand,
  fromDefinition('audit'),
];
