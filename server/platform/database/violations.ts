/** SQLite's code, then PostgreSQL's. */
const codes = {
  unique: ['SQLITE_CONSTRAINT_UNIQUE', '23505'],
  reference: ['SQLITE_CONSTRAINT_FOREIGNKEY', '23503'],
};

/** Whether the database refused a write for breaking a constraint. On PostgreSQL its transaction is then lost. */
export function violates(error: unknown, constraint: keyof typeof codes): boolean {
  return error instanceof Error && 'code' in error && codes[constraint].includes(String(error.code));
}
