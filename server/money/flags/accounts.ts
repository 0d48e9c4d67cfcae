import { sql, type RawBuilder } from 'kysely';
import { isNameOf, type Named } from '#server/members/identity/names.ts';
import { fold } from '#shared/text.ts';
import { inScope, MAX_OTHERS, type Detector } from './finding.ts';

// Each of these selects `member_id` and `value`.

/** Anybody can type another's number, so only a verified one counts. */
const phones = sql`select id as member_id, phone_code || phone_number as value from members
  where phone_verified_at is not null and phone_number is not null`;

const fromPayers = sql`from bank_credits join bank_matches on bank_matches.reference = bank_credits.reference
  join bank_lines on bank_lines.id = bank_matches.line_id
  where not exists (select 1 from corrections where corrections.deposit = bank_credits.reference)`;

/** A withdrawal keeps its IBAN, so changing the record afterwards hides nothing. */
const ibans = sql`select member_id, iban as value from bank_records
  union select member_id, iban from withdrawals where state <> 'REJECTED'
  union select bank_credits.member_id, party_iban ${fromPayers} and party_iban is not null`;

const payees = sql`select member_id, account_owner as value from bank_records
  union select member_id, account_owner from withdrawals where state = 'PENDING'`;

const payers = sql`select distinct bank_credits.member_id, party_name as value ${fromPayers} and party_name is not null`;

const countries = sql`select id as member_id, country as value from members
  union select id, upper(phone_slug) from members
  union select member_id, substr(value, 1, 2) from (${ibans}) as ibans`;

interface Use {
  readonly member_id: string;
  readonly value: string;
}

function sharing(uses: RawBuilder<unknown>): Detector {
  return async ({ db }, scope) => {
    const { rows } = await sql<Use & { wanted: number }>`with uses as (
        select * from (${uses}) as used where member_id not in (select id from members where erased_at is not null))
      select member_id, value, case when ${inScope('member_id', scope)} then 1 else 0 end as wanted from uses
      where value in (select value from uses group by value having count(*) > 1)`.execute(db);
    return [...Map.groupBy(rows, ({ value }) => value)].flatMap(([value, users]) => {
      const named = users.slice(0, MAX_OTHERS + 1).map(({ member_id }) => member_id);
      return users
        .filter(({ wanted }) => wanted === 1)
        .map(({ member_id }) => ({
          member_id,
          subject: value,
          facts: { value, others: named.filter((id) => id !== member_id).slice(0, MAX_OTHERS) },
        }));
    });
  };
}

function inAnotherName(names: RawBuilder<unknown>): Detector {
  return async ({ db }, scope) => {
    const { rows } = await sql<Use & Named>`select member_id, value, first_name, last_name
      from (${names}) as names join members on members.id = member_id
      where erased_at is null and ${inScope('member_id', scope)}`.execute(db);
    return rows
      .filter((row) => !isNameOf(row, row.value))
      .map(({ member_id, value }) => ({ member_id, subject: fold(value), facts: { value } }));
  };
}

export const sharedPhones = sharing(phones);
export const sharedIbans = sharing(ibans);
export const otherPayees = inAnotherName(payees);
export const otherPayers = inAnotherName(payers);

export const listedCountries: Detector = async ({ db }, scope, { flagged_countries }) => {
  if (flagged_countries.length === 0) return [];
  const { rows } = await sql<Use>`select member_id, value from (${countries}) as countries
    where value in (${sql.join(flagged_countries)}) and ${inScope('member_id', scope)}`.execute(db);
  return rows.map(({ member_id, value }) => ({ member_id, subject: value, facts: { value } }));
};
