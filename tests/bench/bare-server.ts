// The baseline of throughput.bench.ts: one route that commits one row, straight through the database's driver.
import Database from 'better-sqlite3';
import fastify from 'fastify';
import pg from 'pg';
import { POOL_SIZE } from '#server/platform/database/postgres.ts';

const CREATE = 'create table bare_rows (body text not null)';

function onSqlite(file) {
  const database = new Database(file);
  database.pragma('synchronous = FULL');
  const insert = database.exec(CREATE).prepare('insert into bare_rows values (?)');
  return async (body) => insert.run(body);
}

async function onPostgres(connectionString) {
  const pool = new pg.Pool({ connectionString, max: POOL_SIZE });
  await pool.query(CREATE);
  return (body) => pool.query({ name: 'insert', text: 'insert into bare_rows values ($1)', values: [body] });
}

const { file, url } = JSON.parse(process.env.BARE_DATABASE ?? '');
const commit = file ? onSqlite(file) : await onPostgres(url);
const app = fastify().post('/*', async (request) => {
  await commit(JSON.stringify(request.body));
  return { status: 200 };
});
process.on('disconnect', () => process.exit());
process.send?.(await app.listen({ host: '127.0.0.1', port: 0 }));
