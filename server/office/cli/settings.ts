import { Command } from 'commander';
import { isValidBIC } from 'ibantools';
import type { z } from 'zod';
import { transact } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import {
  MAX_ADDRESS,
  MAX_BAND_BPS,
  MAX_FEE_BPS,
  MAX_LABELS,
  readSettings,
  writeSettings,
  type Settings,
} from '#server/platform/settings.ts';
import { writeDecimal } from '#shared/money/decimal.ts';
import { iban } from '#shared/rules/bank.ts';
import * as field from '#shared/rules/fields.ts';
import { ruleText } from '#shared/rules/messages.ts';
import { country } from '#shared/rules/person.ts';
import { table } from '../commands/table.ts';
import {
  operatorCommand,
  printResult,
  readingCommand,
  withMarketplace,
  type DataOptions,
} from './operator-command.ts';
import { hundredthsOf } from './typed-amount.ts';

interface Setting {
  readonly show: (settings: Settings) => string | null;
  readonly read: (typed: string) => Partial<Settings>;
}

const bic = field.reference.overwrite((typed) => typed.replaceAll(/\s/g, '')).refine(isValidBIC);

function checked(schema: z.ZodType<string>, typed: string): string {
  const { data, error } = schema.safeParse(typed);
  if (error) throw new OperatorError(ruleText(error.issues[0]?.message ?? '').en.replace('*', ''));
  return data;
}

function percentage(key: keyof Settings & `${string}_bps`, what: string, maxBps: number): Setting {
  return {
    show: (settings) => `${writeDecimal(settings[key], 2)}%`,
    read(typed) {
      const bps = hundredthsOf(typed.replace(/%\s*$/, ''));
      if (bps > maxBps) throw new OperatorError(`${what} is from 0% to ${maxBps / 100}%.`);
      return { [key]: bps };
    },
  };
}

function amount(key: 'unpaid_cap_cents' | 'confirm_above_cents'): Setting {
  return {
    show: (settings) => writeDecimal(settings[key], 2),
    read: (typed) => ({ [key]: hundredthsOf(typed) }),
  };
}

function removable(
  key: keyof Settings & (`bank_${string}` | `payer_${string}` | 'licence_number'),
  schema: z.ZodType<string>,
): Setting {
  return {
    show: (settings) => settings[key],
    read: (typed) => ({ [key]: typed.trim() === '' ? null : checked(schema, typed) }),
  };
}

function addressPart(key: keyof typeof MAX_ADDRESS): Setting {
  const { show, read } = removable(key, field.requiredText);
  return {
    show,
    read(typed) {
      if (typed.trim().length > MAX_ADDRESS[key] || /(?!\p{Script=Latin})\p{L}/u.test(typed))
        throw new OperatorError(
          `A SEPA file takes ${MAX_ADDRESS[key]} characters at most here, in Latin letters.`,
        );
      return read(typed);
    },
  };
}

const labels: Setting = {
  show: (settings) => settings.labels.join(', ') || null,
  read(typed) {
    const given = typed.split(typed.includes(';') ? ';' : ',').filter((label) => label.trim() !== '');
    const distinct = new Set(given.map((label) => checked(field.requiredText, label)));
    if (distinct.size > MAX_LABELS) throw new OperatorError(`There can be ${MAX_LABELS} labels at most.`);
    return { labels: [...distinct] };
  },
};

const byName = new Map<string, Setting>([
  ['name', { show: ({ name }) => name, read: (typed) => ({ name: checked(field.requiredText, typed) }) }],
  ['purchase-fee', percentage('purchase_fee_bps', 'A fee', MAX_FEE_BPS)],
  ['sale-fee', percentage('sale_fee_bps', 'A fee', MAX_FEE_BPS)],
  ['price-band', percentage('price_band_bps', 'The price band', MAX_BAND_BPS)],
  ['unpaid-cap', amount('unpaid_cap_cents')],
  ['confirm-above', amount('confirm_above_cents')],
  ['bank-holder', removable('bank_holder', field.requiredText)],
  ['bank-iban', removable('bank_iban', iban)],
  ['bank-bic', removable('bank_bic', bic)],
  ['payer-street', addressPart('payer_street')],
  ['payer-postcode', addressPart('payer_postcode')],
  ['payer-town', addressPart('payer_town')],
  ['payer-country', removable('payer_country', country)],
  ['labels', labels],
  ['licence', removable('licence_number', field.requiredText)],
]);
const names = [...byName.keys()].join(', ');

function print(options: DataOptions, settings: Settings): void {
  const shown = [...byName].map(([name, { show }]) => [name, show(settings)] as const);
  const lines = table(shown, { Setting: ([name]) => name, Value: ([, value]) => value ?? '(not set)' }, '');
  printResult(options, { ok: true, settings: Object.fromEntries(shown) }, lines);
}

const show = readingCommand('show')
  .description('print every setting')
  .action(async (options: DataOptions) =>
    print(options, await withMarketplace(options, 'refuse', readSettings)),
  );

const set = operatorCommand('set')
  .description('change a setting; running servers follow at once')
  .argument('<name>', names)
  .argument(
    '<value>',
    'fees and the price band are in percent; labels are separated by commas; "" removes a bank detail, a part of the payer’s address, the labels or the licence',
  )
  .action((name: string, value: string, options: DataOptions) => {
    const setting = byName.get(name.trim().toLowerCase().replaceAll('_', '-').replace('license', 'licence'));
    if (!setting) throw new OperatorError(`There is no setting ${name}. The settings are ${names}.`);
    const change = setting.read(value);
    return withMarketplace(options, 'refuse', async (context) => {
      await transact(context, (tx) => writeSettings(tx, change));
      print(options, await readSettings(context));
    });
  });

export const settingsCommand = new Command('settings')
  .description('the marketplace’s name, fees, limits, bank details, labels and licence')
  .addCommand(show)
  .addCommand(set);
