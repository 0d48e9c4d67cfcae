import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { exec } from './packaged.ts';

const LAUNCHER_BYTES = 2048;

/** An asar archive with other fields in its package.json, as `extraMetadata` would set them. */
function withMetadata(asar: Buffer, fields) {
  const index = JSON.parse(asar.toString('utf8', 16, 16 + asar.readUInt32LE(12)));
  const body = asar.subarray(8 + asar.readUInt32LE(4));
  const { offset, size } = index.files['package.json'];
  const earlier = JSON.parse(body.toString('utf8', Number(offset), Number(offset) + size));
  const metadata = Buffer.from(JSON.stringify({ ...earlier, ...fields }));
  index.files['package.json'] = { offset: String(body.length), size: metadata.length };

  const text = Buffer.from(JSON.stringify(index));
  const header = Buffer.alloc(16 + Math.ceil(text.length / 4) * 4);
  [4, header.length - 8, header.length - 12, text.length].forEach((value, at) =>
    header.writeUInt32LE(value, at * 4),
  );
  text.copy(header, 16);
  return Buffer.concat([header, body, metadata]);
}

/** Through `cat`, since Electron's Node takes the archive for a folder. */
async function archiveOf(packaged: string) {
  const options = { encoding: 'buffer', maxBuffer: Infinity } as const;
  return (await exec('cat', [path.join(packaged, 'resources/app.asar')], options)).stdout;
}

/** Links a packaged folder into `copy`, with other fields in its package.json. Returns the copy's program. */
export async function copyWithMetadata(packaged: string, copy: string, metadata) {
  await exec('cp', ['-al', `${packaged}/.`, copy]);
  const changed = path.join(copy, 'changed-archive');
  writeFileSync(changed, withMetadata(await archiveOf(packaged), metadata));
  await exec('mv', [changed, path.join(copy, 'resources/app.asar')]);
  return path.join(copy, 'cimaise');
}

/**
 * Makes stand-ins for an AppImage, whose own tools need a download. Like one, each is a single file that unpacks
 * itself and sets APPIMAGE and APPDIR. It carries the app's archive; Electron is linked from the packaged folder.
 * The id of its last process is left in `scratch/pid`.
 */
export async function appImages(packaged: string, scratch: string) {
  const asar = await archiveOf(packaged);
  const launcher = `#!/bin/sh
set -e
echo $$ > '${scratch}/pid'
export APPIMAGE="$0" APPDIR="$(mktemp -d '${scratch}/mount-XXXXXX')"
cp -al '${packaged}/.' "$APPDIR"
rm -f "$APPDIR/resources/app.asar" "$APPDIR/resources/app-update.yml"
tail -c +${LAUNCHER_BYTES + 1} "$0" > "$APPDIR/resources/app.asar"
echo 'updaterCacheDirName: cimaise-updater' > "$APPDIR/resources/app-update.yml"
exec "$APPDIR/cimaise" "$@"
`;
  return (file: string, metadata) => {
    const content = Buffer.concat([
      Buffer.from(launcher.padEnd(LAUNCHER_BYTES, '\n')),
      withMetadata(asar, metadata),
    ]);
    writeFileSync(file, content, { mode: 0o755 });
    const sha512 = createHash('sha512').update(content).digest('base64');
    return { url: path.basename(file), sha512, size: content.length };
  };
}
