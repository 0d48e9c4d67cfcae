import path from 'node:path';
import { Arch } from 'electron-builder';
import { stageNativeModules } from './app-folder.mjs';
import { checkNativeFiles, systemOf } from './native-modules.mjs';
import { SetupError } from './project.mjs';

/** @typedef {import('electron-builder').AfterPackContext} PackContext */

/** @type {Record<string, string>} */
const electronPrograms = { win32: 'electron.exe', darwin: 'Electron.app/Contents/MacOS/Electron' };

/**
 * The system being packaged for, which need not be this machine's.
 * @param {PackContext} context
 */
const targetOf = ({ electronPlatformName, arch }) => `${electronPlatformName}-${Arch[arch]}`;

/**
 * electron-builder calls this before it packs each system.
 * @param {PackContext} context
 */
export async function beforePack(context) {
  const target = targetOf(context);
  const electron = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  const program = electronPrograms[context.electronPlatformName] ?? 'electron';
  if (electron && systemOf(path.join(electron, program)) !== target) {
    throw new SetupError(
      `${electron} holds no Electron for ${target}.\n` +
        'Remove that folder or ELECTRON_OVERRIDE_DIST_PATH to download it.',
    );
  }
  await stageNativeModules(context.packager.info.appDir, target);
}

/**
 * electron-builder calls this once a system's folder is complete, before it signs it or makes an installer of it.
 * @param {PackContext} context
 */
export function afterPack(context) {
  const resources = context.packager.getResourcesDir(context.appOutDir);
  checkNativeFiles(path.join(resources, 'app.asar.unpacked/node_modules'), targetOf(context));
}
