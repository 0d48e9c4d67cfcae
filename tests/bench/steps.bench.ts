import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { startTwilio } from '../support/carriers.ts';
import { addCrowdedPainting, catalogueOf, countOf } from '../support/crowd.ts';
import { temporaryFolder } from '../support/folders.ts';
import { fundHouse } from '../support/house.ts';
import { startMarket } from '../support/market.ts';
import { runServerCommand } from '../support/server-process.ts';
import { onEachEngine, startServerOf } from './engines.ts';
import { otherMembers, TRADERS } from './other-members.ts';
import { openTradingDay } from './trading-day.ts';

const SIZE = 20_000;
const QUIET_MS = 3000;

onEachEngine(
  'other members’ requests during a dividend, a notice, a payout and an import',
  async (engine) => {
    await using twilio = await startTwilio();
    await using market = await startMarket({ practice: false, now: Date.now() });
    const { takeTurn } = await openTradingDay(market, twilio, TRADERS);
    const { id, parts } = await addCrowdedPainting(market, SIZE);
    using stack = new DisposableStack();
    const file = join(stack.adopt(temporaryFolder(), (folder) => folder.remove()).path, 'paintings.csv');
    writeFileSync(file, catalogueOf(SIZE));
    await using server = await startServerOf(market, twilio.env);
    const { during, measure: measureOthers } = otherMembers(engine, server, takeTurn);
    /** A member may ask for 60 codes an hour, which the traders would exceed over the whole run. */
    async function measure(name, work) {
      await market.context.db.deleteFrom('throttles').execute();
      await measureOthers(name, work);
    }

    const command =
      (...args) =>
      async () =>
        expect(await runServerCommand([...args, ...market.database.args], market.database.env)).toMatchObject(
          {
            code: 0,
          },
        );
    const dividend = [id, '--year', String(new Date().getUTCFullYear()), '--yes'];

    await fundHouse(market);
    // This round only warms the server up.
    await during(() => sleep(QUIET_MS));
    await measure('no command', () => sleep(QUIET_MS));
    await measure(
      'a dividend to 20,000 holders',
      command('dividends', 'pay', ...dividend, '--amount', `${parts}.00`),
    );
    expect(await countOf(market, 'dividend_shares')).toBe(SIZE);
    await measure('its reversal', command('dividends', 'reverse', ...dividend, '--reason', 'Benchmark'));
    await measure('a notice to 20,000 holders', async () => {
      const words = [
        '--subject',
        'On loan',
        '--text',
        'Until May.',
        '--subject-fr',
        'En prêt',
        '--text-fr',
        'Jusqu’en mai.',
      ];
      await command('notices', 'send', id, ...words)();
      await expect.poll(() => countOf(market, 'notice_recipients'), { timeout: 120_000 }).toBe(SIZE);
    });
    // A sale takes the same steps, but would first need 20,000 votes.
    const loss = ['--amount', `${parts}.00`, '--bank-reference', 'INSURER', '--reason', 'Benchmark', '--yes'];
    await measure('a painting paid out to 20,000 holders', command('paintings', 'loss', id, ...loss));
    expect(await countOf(market, 'settlement_shares')).toBe(SIZE);
    const before = await countOf(market, 'paintings');
    await measure('an import of 20,000 paintings', command('import', file, '--open'));
    expect(await countOf(market, 'paintings')).toBe(before + SIZE);
    await measure('no command, with those paintings', () => sleep(QUIET_MS));
    expect((await market.audit()).differences).toEqual([]);
  },
);
