import { readIfPresent } from './project.mjs';

const CHECK_INTERVAL_MS = 100;

/** @param {number} pid */
function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && 'code' in error && error.code === 'EPERM';
  }
}

/**
 * Where npm's shell stays between it and us, as Debian's does, that shell outlives a killed npm.
 * @param {number} pid
 * @returns {string | undefined} The id of its parent, if `pid` is such a shell.
 */
function parentOfShell(pid) {
  if (process.platform !== 'linux') return undefined;
  try {
    return /^\d+ \(sh\) \S (\d+)/.exec(readIfPresent(`/proc/${pid}/stat`) ?? '')?.[1];
  } catch {
    // It ended during the read.
    return undefined;
  }
}

/** Sends SIGTERM to this process once its parent has ended without passing a signal on. */
export function stopWithParent() {
  const parent = process.ppid;
  const grandparent = parentOfShell(parent);
  const timer = setInterval(() => {
    // Windows keeps reporting the id of a dead parent.
    if (process.ppid === parent && isAlive(parent) && parentOfShell(parent) === grandparent) return;
    clearInterval(timer);
    process.kill(process.pid, 'SIGTERM');
  }, CHECK_INTERVAL_MS).unref();
}
