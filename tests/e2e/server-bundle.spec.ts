import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { DAY_MS } from '#shared/time.ts';
import { apiClient } from '#tests/support/api.ts';
import { projectRoot, temporaryFolder } from '#tests/support/folders.ts';
import { skipWithoutSignals } from '#tests/support/programs.ts';
import { runServerCommand, startServerProcess } from '#tests/support/server-process.ts';
import { useShippedServer } from '#tests/support/shipped-server.ts';

let folder;
test.beforeEach(() => void (folder = temporaryFolder()));
test.afterEach(() => folder.remove());

test('the built server runs away from the checkout, with only the packages that it declares', async () => {
  const inside = (...names) => join(folder.path, ...names);
  cpSync(join(projectRoot, 'dist/server'), folder.path, { recursive: true });
  for (const name of Object.keys(JSON.parse(readFileSync(inside('package.json'), 'utf8')).dependencies)) {
    mkdirSync(dirname(inside('node_modules', name)), { recursive: true });
    symlinkSync(join(projectRoot, 'node_modules', name), inside('node_modules', name), 'junction');
  }
  const run = (args, env = {}) => runServerCommand(args, env, inside('cli.js'));
  const [hosted, practice] = ['hosted', 'practice'].map((name) => ['--data', inside(name)]);

  writeFileSync(inside('works.csv'), 'title,artist,width_cm,height_cm,price\nHarbour,Test Artist,30,20,25\n');
  expect(await run(['import', inside('works.csv'), '--open', ...hosted])).toMatchObject({ code: 0 });
  expect(await run(['audit', ...hosted])).toMatchObject({ code: 0 });

  const METRICS_TOKEN = 'a-token-for-this-test';
  await using server = await startServerProcess(
    ['--practice', ...practice],
    { METRICS_TOKEN },
    inside('cli.js'),
  );
  expect((await apiClient(server.url).call('paintings.list')).total).toBeGreaterThan(30);
  const assets = readdirSync(inside('browser')).map((name) => `/pay/assets/${name}`);
  expect(assets).toContain('/pay/assets/stripe-js.js');
  const office = readdirSync(inside('office/assets')).map((name) => `/office/assets/${name}`);
  for (const path of [...assets, '/office', ...office, '/openapi.json', '/ready', '/metrics']) {
    const response = await fetch(server.url + path, {
      headers: { authorization: `Bearer ${METRICS_TOKEN}` },
    });
    expect([path, response.status, (await response.bytes()).length > 0]).toEqual([path, 200, true]);
  }
  await useShippedServer(server.url);

  await test.step('an estate’s valuation is set in the font that the bundle carries', async () => {
    const [email, pdf] = ['sample@practice.invalid', inside('valuation.pdf')];
    const yesterday = new Date(Date.now() - DAY_MS).toISOString().slice(0, 10);
    expect(await run(['estates', 'open', email, '--date', yesterday, ...practice])).toMatchObject({
      code: 0,
    });
    expect(await run(['estates', 'value', email, pdf, ...practice])).toMatchObject({ code: 0 });
    expect(readFileSync(pdf, 'latin1')).toContain('+EBGaramond');
  });
  if (!skipWithoutSignals()) expect(await server.stop()).toMatchObject({ code: 0 });

  const asNode20 =
    "--import=data:text/javascript,Object.defineProperty(process.versions,'node',{value:'20.19.0'})";
  expect(await run(['--help'], { NODE_OPTIONS: asNode20 })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(
      'error: The Cimaise server needs Node 22.12 or later, and this is Node 20.19.0.',
    ),
  });
});
