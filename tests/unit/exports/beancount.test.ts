import { execFileSync, spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { Lots } from '#shared/books/lots.ts';
import { beancountLedger } from '#shared/exports/beancount.ts';
import { AWKWARD_TITLE, awkwardBooks, balancesOf } from '../../support/awkward-books.ts';
import { euros, heldPainting, purchaseRow } from '../../support/books.ts';

const PYTHON = '/usr/bin/python3';
const BOOK = `
import collections, json, sys
from beancount import loader
from beancount.core import data
entries, errors, _ = loader.load_string(sys.stdin.buffer.read().decode('utf-8'))
gains, remainders, totals = {}, [], collections.Counter()
for entry in data.filter_txns(entries):
    for posting in entry.postings:
        number = posting.units.number
        totals[posting.account] += number
        if ':Gains:' in posting.account: gains[entry.meta['reference']] = float(-number * 100)
        if posting.account.endswith(':Rounding'): remainders.append(float(abs(number) * 100))
print(json.dumps({
    'errors': [error.message for error in errors], 'gains': gains, 'remainders': remainders,
    'cash': float(totals['Assets:Cimaise:Wallet'] * 100),
    'holdings': {name.split(':')[-1]: int(total) for name, total in totals.items() if ':Art:' in name},
    'names': [entry.meta['name'] for entry in entries if isinstance(entry, data.Commodity)],
}))`;

const installed = spawnSync(PYTHON, ['-c', 'import beancount']).status === 0;
const skipped = !installed && !(process.env.CI && process.platform === 'linux');
if (skipped) console.warn('SKIPPED: the checks by Beancount, which is not installed');

const ledgerOf = (books) =>
  [...beancountLedger({ language: 'fr', timeZone: 'Europe/Paris', ...books })].join('');
const book = (input) => JSON.parse(execFileSync(PYTHON, ['-c', BOOK], { input, encoding: 'utf8' }));

function ourGains({ rows }) {
  const lots = new Map();
  const gains = {};
  for (const { kind, painting_id, parts_change, total_amount, reference_id, purchased } of rows) {
    if (!lots.has(painting_id)) lots.set(painting_id, new Lots('fifo'));
    if (parts_change > 0) lots.get(painting_id).acquire(parts_change, total_amount.cents, null);
    if (parts_change >= 0) continue;
    const share = kind === 'SALE' ? 1 : -parts_change / purchased;
    const gain = Math.round(total_amount.cents * share) - lots.get(painting_id).dispose(-parts_change);
    // Beancount drops an inferred posting of nothing.
    if (gain !== 0) gains[reference_id] = gain;
  }
  return gains;
}

describe.skipIf(skipped)('Beancount', () => {
  it.each([
    { seed: 1, currency: 'EURO', years: 4, rows: 600 },
    { seed: 2, currency: 'USD', years: 1, rows: 2000 },
  ])('books the same gain on every sale of history $seed, in $currency', (options) => {
    const books = awkwardBooks(options);
    const ledger = ledgerOf(books);
    expect(ledger).toMatch(/^;/);
    expect(ledger, 'no gain is stated').not.toMatch(/^ +Income:\S+ +\S/m);
    const booked = book(ledger);
    expect(booked.errors).toEqual([]);
    expect(Object.keys(booked.gains).length).toBeGreaterThan(100);
    expect(booked.gains).toEqual(ourGains(books));
    expect(Math.max(...booked.remainders)).toBeLessThan(1);
    expect(booked).toMatchObject(balancesOf(books));
    expect(booked.names).toEqual(
      expect.arrayContaining(['Été, cœur', 'Nu; "bleu", II', AWKWARD_TITLE.replace('\n', ' ')]),
    );
  });

  it('keeps equal lots of one day in turn, and a sale after its purchase when the clock stepped back', () => {
    const bought = (seq, cents) =>
      purchaseRow(seq, { total_amount: euros(cents), wallet_change: euros(0), payment_method: 'card' });
    const sale = purchaseRow(4, {
      t: Date.parse('2025-12-31T22:59:59Z'),
      kind: 'SALE',
      parts_change: -2,
      total_amount: euros(500_00),
      wallet_change: euros(500_00),
    });
    const rows = [bought(1, 100_00), bought(2, 120_00), bought(3, 100_00), sale];
    const booked = book(ledgerOf({ currency: 'EURO', rows, paintings: [heldPainting()] }));
    expect(booked).toMatchObject({ errors: [], gains: { 'REF-4': 280_00 } });
  });
});
