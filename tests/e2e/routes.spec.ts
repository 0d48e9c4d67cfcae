import { expect } from '@playwright/test';
import * as dossierNames from '#server/practice/life/dossier-names.ts';
import { preparePractice } from '#server/practice/seed.ts';
import { registrationForm } from '../support/api.ts';
import { startMarket } from '../support/market.ts';
import { expectAccessible, expectLoaded, expectTidy, phrasesOn } from '../support/screens.ts';
import { test } from '../support/terminal.ts';
import { untranslated } from '../support/translation.ts';
import { windowRoutes } from '../support/window-routes.ts';

/** French is the longer language, so it takes the narrowest window. */
const views = [
  ['fr', 900, 700],
  ['en', 1280, 800],
] as const;

test('every route opens in both languages with no console error, missing or untranslated text, overflow or axe finding', async ({
  launch,
}) => {
  test.setTimeout(600_000);
  await using market = await startMarket({ now: Date.now() });
  await preparePractice(market.context);
  const [painting] = (await market.call('paintings.list', { type: 'primary' })).paintings;
  const forgetful = await market.addMember();
  await market.call('password.forgot', { email: forgetful.email });
  const [mail] = await market.call('practice.inbox', { to: forgetful.email });
  const token = /reset-password\/(\S+)/.exec(mail.text)?.[1];
  const terminal = await launch({ server: market.url });
  const { page } = terminal;

  async function open(route) {
    const path = route
      .replace(':id', route.startsWith('/artists') ? painting.artist.id : painting.id)
      .replace(':token', token);
    const hash = `#${path}${route === '/buy' ? `?painting_id=${painting.id}` : ''}`;
    // Two pages take what they show from the state that the page before them leaves.
    const usr = { paintingId: painting.id, email: forgetful.email };
    await page.evaluate(
      ([url, state]) => {
        history.pushState(state, '', url);
        dispatchEvent(new PopStateEvent('popstate', { state }));
      },
      [hash, { usr, key: route, idx: 0 }] as const,
    );
    await expectLoaded(page);
    expect(new URL(page.url()).hash).toBe(hash);
  }

  /** What reads the same in both languages. */
  async function properNames() {
    const { db } = market.context;
    const named = await Promise.all([
      db.selectFrom('artists').select('name').execute(),
      db.selectFrom('members').select(['first_name', 'last_name']).execute(),
      db.selectFrom('paintings').select('title_fr').execute(),
      db.selectFrom('offers').select('buyer').execute(),
      db.selectFrom('offer_costs').select('label').execute(),
      db.selectFrom('sessions').select('device_name').execute(),
      db.selectFrom('gifts').select('message').execute(),
    ]);
    const inDossiers = Object.values(dossierNames)
      .flat()
      .filter((each) => typeof each === 'string');
    return [...named.flat().flatMap(Object.values), ...inDossiers].join(' ');
  }

  async function tour(routes) {
    const names = await properNames();
    const french = new Map();
    for (const [language, width, height] of views) {
      await terminal.bridge('run', 'preferences.update', { language });
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await terminal.resize(width, height);
      for (const route of routes) {
        await test.step(`${route} in ${language}`, async () => {
          await open(route);
          await expectTidy(page);
          await expectAccessible(page);
          await terminal.screenshot(`route${route.replaceAll(/\W+/g, '-')}-${language}`);
          const phrases = await phrasesOn(page);
          if (language === 'fr') french.set(route, phrases);
          else
            expect
              .soft(untranslated(french.get(route), phrases.join(' '), names), 'Left in English')
              .toEqual([]);
          expect(terminal.errors).toEqual([]);
        });
      }
    }
  }

  await tour(windowRoutes.visitor);
  await terminal.bridge('api', 'account.register', registrationForm());
  await tour(windowRoutes.unverified);
  await terminal.bridge('api', 'practice.signIn');
  await tour(windowRoutes.member);
});
