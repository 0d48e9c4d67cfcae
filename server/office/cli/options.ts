import { InvalidArgumentError, Option } from 'commander';
import type { Currency } from '#shared/money/money.ts';
import * as field from '#shared/rules/fields.ts';
import { utcDay } from '#shared/time.ts';

export function limitOption(usual: number): Option {
  return new Option('--limit <count>', 'how many to show').default(usual).argParser((typed) => {
    if (!/^[1-9]\d{0,5}$/.test(typed)) throw new InvalidArgumentError('It must be from 1 to 999999.');
    return Number(typed);
  });
}

/** Takes any case. */
export function choiceOption(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).argParser((typed) => {
    const choice = typed.trim().toLowerCase();
    if (!choices.includes(choice)) throw new InvalidArgumentError(`It must be one of ${choices.join(', ')}.`);
    return choice;
  });
}

export function parseDay(typed: string): string {
  const day = typed.trim();
  const instant = Date.parse(day);
  if (Number.isNaN(instant) || utcDay(instant) !== day)
    throw new InvalidArgumentError('It must be a date written YYYY-MM-DD.');
  return day;
}

export function parseCurrency(typed: string): Currency {
  const { data } = field.currency.safeParse(typed);
  if (!data) throw new InvalidArgumentError('It must be EURO or USD.');
  return data;
}
