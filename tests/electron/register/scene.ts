import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { readRegister } from '#electron/register/kept.ts';
import { sealRegister } from '#server/register/rounds.ts';
import { contradiction, pairFile } from '#shared/register/contradiction.ts';
import { publishDeed } from '#tests/support/dishonest-operator.ts';
import { testFolder } from '../support/folders.ts';
import { openHeadless, valueOf, type Headless } from '../support/headless.ts';
import { openScene } from '../support/scene.ts';

export const check = (terminal: Headless) => valueOf(terminal.run('register.check', {}));
export const keptBy = (terminal: Headless) => readRegister(terminal.membership.require().vault);

/** A member with 5 sealed parts, whose terminal has found them in order. Every dialog answers with `file`. */
export async function checkedScene(memberDetails = {}) {
  const scene = await openScene(memberDetails);
  const { market, member, painting, proxy } = scene;
  const file = path.join(testFolder(), 'chosen.txt');
  const dialogs = { askWhereToSave: () => Promise.resolve(file), askForFile: () => Promise.resolve(file) };
  const seal = () => sealRegister(market.context);
  async function terminalOf({ email, password }) {
    const terminal = await openHeadless(proxy.url, dialogs);
    await valueOf(terminal.api('session.signIn', { email, password }));
    terminal.live.close();
    return terminal;
  }
  await publishDeed(market, painting);
  await member.buy(painting.id, 5);
  await seal();
  const terminal = await terminalOf(member);
  expect(await check(terminal)).toMatchObject({
    alarms: [],
    last: { trouble: null, works: [{ held: 5, sealed: 5, dueAt: null }] },
  });

  /** What the terminal has found. The file that it saves for each must show the same to a stranger. */
  async function findings(of = terminal) {
    const { alarms } = await check(of);
    for (const [alarm, { found }] of alarms.entries()) {
      await valueOf(of.run('register.savePair', { alarm }));
      expect(contradiction(pairFile.parse(readFileSync(file, 'utf8')))).toEqual(found);
    }
    return alarms.map(({ found }) => found);
  }
  return { ...scene, file, dialogs, terminal, terminalOf, seal, findings };
}
