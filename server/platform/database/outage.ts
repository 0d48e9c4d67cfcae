/** PostgreSQL is stopping, has crashed, is starting, has no connection left, or lost the line; SQLite's writer never gave way, or its disk failed. */
const codes = /^(57P0[1-3]|53300|0800[0-7]|SQLITE_BUSY|SQLITE_IOERR\w*)$/;
const brokenSocket = /^(ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH)$/;
/** The driver gives these no code. */
const messages =
  /^(Connection terminated|Client has encountered a connection error|timeout exceeded when trying to connect)/;

/** Whether the database was out of reach. A transaction that met this while committing may still have committed. */
export function isOutage(error: unknown): boolean {
  if (error instanceof AggregateError) return error.errors.some(isOutage);
  if (!(error instanceof Error)) return false;
  const { code = '', syscall }: NodeJS.ErrnoException = error;
  if (syscall) return syscall === 'connect' || syscall === 'getaddrinfo' || brokenSocket.test(code);
  return codes.test(code) || messages.test(error.message);
}
