function aloud(skipped, message) {
  if (skipped) console.warn(`SKIPPED: ${message}`);
  return skipped;
}

/** Whether to skip what needs Linux, or a program that `npm test` installs only there. */
export const skipUnlessLinux = (what) =>
  aloud(process.platform !== 'linux', `the tests of ${what}, which run on Linux only`);

/** Whether to skip a test of an orderly stop. */
export const skipWithoutSignals = () =>
  aloud(process.platform === 'win32', 'a test that sends SIGTERM, which Windows lacks');
