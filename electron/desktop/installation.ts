import { spawn } from 'node:child_process';
import path from 'node:path';
import { app } from 'electron';

export type PackageKind = 'nsis' | 'mac' | 'deb' | 'appImage';

/** The AppImage that we run from. A program started by another AppImage inherits that one's variables. */
export function appImage(): string | undefined {
  const { APPIMAGE, APPDIR } = process.env;
  const ours = APPDIR && !path.relative(APPDIR, process.execPath).startsWith('..');
  return ours ? APPIMAGE : undefined;
}

/** Quits in good order, and starts again. */
export function restart(): void {
  // The link that started this run is not to be followed again.
  const args = process.argv.slice(1).filter((argument) => !/^cimaise:/i.test(argument));
  const file = appImage();
  if (file) {
    // Electron's own relaunch would run from a mount that ends with this process.
    app.once('quit', () => {
      app.releaseSingleInstanceLock();
      spawn(file, args, { detached: true, stdio: 'ignore' }).unref();
    });
  } else {
    app.relaunch({ args });
  }
  app.quit();
}
