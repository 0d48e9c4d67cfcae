import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { projectRoot } from './folders.ts';

export const fixturesFolder = path.join(projectRoot, 'tests/fixtures');

function storedIn(folder: string) {
  const file = (name: string) => path.join(folder, name);
  return {
    file,
    about: () => JSON.parse(readFileSync(file('about.json'), 'utf8')),
    lines: (name: string) => readFileSync(file(name), 'utf8').trimEnd().split('\n'),
    unpack(archive: string, target: string) {
      for (const [name, content] of Object.entries(unzipSync(readFileSync(file(archive))))) {
        mkdirSync(path.dirname(path.join(target, name)), { recursive: true });
        writeFileSync(path.join(target, name), content);
      }
      return target;
    },
  };
}

/** What each release left in `tests/fixtures/VERSION`. `twoYears` is the outcome of `tests/fixtures/story.ts`. */
export const releases = readdirSync(fixturesFolder)
  .filter((name) => /^\d+\.\d+\.\d+$/.test(name))
  .map((version) => ({
    version,
    ...storedIn(path.join(fixturesFolder, version)),
    twoYears: storedIn(path.join(fixturesFolder, version, 'two-years')),
  }));

/** Puts a release's entries in the system's keychain. Returns what removes them. */
export async function fillKeychain({ service, entries }) {
  const { default: keytar } = await import('keytar');
  for (const [entry, token] of Object.entries<string>(entries))
    await keytar.setPassword(service, entry, token);
  return async () => {
    for (const entry of Object.keys(entries)) await keytar.deletePassword(service, entry);
  };
}
