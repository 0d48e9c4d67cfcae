import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';

const dist = path.join(import.meta.dirname, '../../dist');
const modulesOf = (bundle) =>
  Object.keys(JSON.parse(readFileSync(path.join(dist, '.start-up', `${bundle}.json`), 'utf8')));

const SERVER = /^server\/|^node_modules\/(?:fastify|kysely|pg|stripe|nodemailer)\//;
const CHARTS =
  /^node_modules\/lightweight-charts\/|^renderer\/features\/chart\/(?:plot|figure)|-canvas\.tsx$/;
const EXPORTERS =
  /^node_modules\/(?:pdfkit|fontkit|harfbuzzjs|bidi-js|fflate|csv-stringify)\/|^electron\/(?:pdf\/|exports\/write)|^shared\/exports\/(?:csv|xlsx|json|beancount|trackers)/;

test('what loads before the first paint holds no server, chart or exporter', () => {
  for (const [bundle, entry] of [
    ['main', 'electron/desktop/application.ts'],
    ['window', 'renderer/main.tsx'],
    ['mirror-writer', 'electron/workers/mirror-writer.ts'],
  ]) {
    const modules = modulesOf(bundle);
    expect(modules).toContain(entry);
    expect(modules.filter((file) => [SERVER, CHARTS, EXPORTERS].some((kind) => kind.test(file)))).toEqual([]);
  }
  expect(modulesOf('export').filter((file) => EXPORTERS.test(file))).not.toEqual([]);
});

test('the mirror’s worker starts without the contract, and the window without other pages’ parts', () => {
  for (const worker of ['mirror-writer', 'mirror-reader'])
    expect(modulesOf(worker).filter((file) => file.includes('/zod/'))).toEqual([]);
  expect(
    modulesOf('window').filter((file) => /libphonenumber|countries-list|order-ticket/.test(file)),
  ).toEqual([]);
});

test('the register’s check loads after the first paint', () => {
  const checking =
    /^shared\/register\/|^electron\/register\/(?!handlers)|^renderer\/features\/register\/(?!index|texts|quiet-line)/;
  for (const bundle of ['main', 'window', 'mirror-reader'])
    expect(modulesOf(bundle).filter((file) => checking.test(file))).toEqual([]);
});

test('the window starts from a handful of files', () => {
  const page = readFileSync(path.join(dist, 'renderer/index.html'), 'utf8');
  expect(page.match(/"\/assets\//g).length).toBeLessThanOrEqual(5);
});

test('the terminal’s files hold nothing of the back office', () => {
  // Its calls, its styles, and its commands.
  const marks = ['/office/api', 'office-frame', 'contact handled'];
  const marksIn = (folder) => {
    const files = readdirSync(path.join(dist, folder), { recursive: true, encoding: 'utf8' });
    const code = files
      .filter((file) => /\.(?:c?js|css|html)$/.test(file))
      .map((file) => readFileSync(path.join(dist, folder, file), 'utf8'));
    return marks.filter((mark) => code.some((text) => text.includes(mark)));
  };
  expect(['office', 'renderer', 'electron'].map(marksIn)).toEqual([marks, [], []]);
});
