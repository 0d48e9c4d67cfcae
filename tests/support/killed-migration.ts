import { openForWriting } from '#electron/books/database.ts';
import { migrations as mirrorSteps } from '#electron/books/schema.ts';
import { migrate } from '#server/platform/database/migrate.ts';
import { migrations } from '#server/platform/database/migrations/index.ts';
import { openDatabase } from '#server/platform/database/open.ts';
import { keyed } from './mirror-keys.ts';

// Run as a program: upgrades a mirror or a server's database, wipes its balances, and is killed before the end.
const [kind, where] = process.argv.slice(2);

function die() {
  process.kill(process.pid, 'SIGKILL');
  return [];
}

if (kind === 'mirror') {
  // With so small a cache, the unfinished changes reach the disk.
  const steps = [...mirrorSteps, 'PRAGMA cache_size = 1; UPDATE activity SET wallet_change = 0'];
  function* slice(from) {
    yield* steps.slice(from);
    die();
  }
  openForWriting(keyed(where), { length: steps.length, slice });
} else {
  const location = JSON.parse(where);
  await migrate(await openDatabase(location), location.engine, {
    ...migrations,
    '9998-test': () => ['create table extra (id text)', 'update balances set available = 0'],
    '9999-test': die,
  });
}
