import { execFileSync, spawnSync } from 'node:child_process';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Fold, movementOf } from '#shared/books/fold.ts';
import { beancountLedger } from '#shared/exports/beancount.ts';
import { AWKWARD_TITLE, awkwardBooks, balancesOf } from '../../support/awkward-books.ts';
import { euros, heldPainting, purchaseRow } from '../../support/books.ts';
import { stories, Story } from '../../support/story.ts';

const PYTHON = '/usr/bin/python3';
const BOOK = `
import collections, json, sys
from beancount import loader
from beancount.core import data
entries, errors, _ = loader.load_string(sys.stdin.buffer.read().decode('utf-8'))
gains, remainders, totals = collections.Counter(), [], collections.Counter()
cost = 0
for entry in data.filter_txns(entries):
    for posting in entry.postings:
        number = posting.units.number
        totals[posting.account] += number
        if posting.cost: cost += number * posting.cost.number
        if ':Gains:' in posting.account: gains[entry.meta['reference']] += -number * 100
        if posting.account.endswith(':Rounding'): remainders.append(float(abs(number) * 100))
print(json.dumps({
    'errors': [error.message for error in errors], 'remainders': remainders,
    'gains': {reference: float(gain) for reference, gain in gains.items() if gain},
    'income': float(-totals['Income:Cimaise:Dividends'] * 100),
    'cost': float(cost * 100),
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

const drawn = await fc.sample(stories, { seed: 3, numRuns: 5 });

function ourGains({ rows }) {
  const fold = new Fold('fifo');
  const gains = {};
  for (const row of rows) {
    const { gain } = fold.book(movementOf(row));
    if (gain !== 0) gains[row.reference_id] = (gains[row.reference_id] ?? 0) + gain;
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

  it('finds no gain in a chargeback, and the cost of the other purchase', () => {
    const story = new Story();
    story.buy(10, 1000_00);
    story.chargeBack(story.buy(10, 2000_00));
    const { errors, gains, cost } = book(ledgerOf(story.books));
    expect({ errors, gains, cost }).toEqual({ errors: [], gains: {}, cost: 1000_00 });
  });

  it.each(drawn)('books reversals and unknown kinds as we do: %#', (story) => {
    const booked = book(ledgerOf(story.books));
    const fold = new Fold('fifo');
    for (const row of story.rows) fold.book(movementOf(row));
    const { income, cost } = fold.holdingOf('a');
    expect(booked).toMatchObject({ errors: [], ...balancesOf(story.books) });
    expect(booked.gains).toEqual(ourGains(story));
    expect(booked.income).toBeCloseTo(income, 6);
    expect(Math.abs(booked.cost - cost)).toBeLessThan(1);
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
