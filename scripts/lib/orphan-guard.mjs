// Stops a process whose parent was killed before it could pass a signal on.
const CHECK_INTERVAL_MS = 200;
const parent = process.ppid;

function parentIsGone() {
  if (process.ppid !== parent) return true;
  // Windows keeps reporting the id of a dead parent.
  try {
    process.kill(parent, 0);
    return false;
  } catch (error) {
    return error instanceof Error && 'code' in error && error.code === 'ESRCH';
  }
}

const timer = setInterval(() => {
  if (!parentIsGone()) return;
  clearInterval(timer);
  process.kill(process.pid, 'SIGTERM');
}, CHECK_INTERVAL_MS).unref();
