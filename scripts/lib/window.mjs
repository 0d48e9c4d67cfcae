import { isRoot, root, SetupError } from './project.mjs';

/**
 * @param {string} command What the user typed.
 * @param {string} [serverCommand]
 */
export function requireDisplay(command, serverCommand = 'npm run -s server --') {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return;
  throw new SetupError(
    [
      'There is no display to open the window on: neither DISPLAY nor WAYLAND_DISPLAY is set.',
      'Run this from a desktop session or over `ssh -X`, or use a virtual display (packages xvfb and xauth):',
      `\n  xvfb-run -a ${command}\n`,
      `The server needs no display: ${serverCommand} --help`,
    ].join('\n'),
  );
}

/** @returns {{ args: string[], env: NodeJS.ProcessEnv }} How to start Electron on the built terminal. */
export function windowLaunch() {
  return {
    // Chromium refuses to start its sandbox as root.
    args: isRoot ? [root, '--no-sandbox'] : [root],
    // Editors built on Electron leak this variable into their terminals.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  };
}
