import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { projectRoot } from './folders.ts';

export const fixturesFolder = path.join(projectRoot, 'tests/fixtures');

/** What each release left in `tests/fixtures/VERSION`. */
export const releases = readdirSync(fixturesFolder)
  .filter((name) => /^\d+\.\d+\.\d+$/.test(name))
  .map((version) => {
    const file = (name: string) => path.join(fixturesFolder, version, name);
    return {
      version,
      file,
      about: () => JSON.parse(readFileSync(file('about.json'), 'utf8')),
      lines: (name: string) => readFileSync(file(name), 'utf8').trimEnd().split('\n'),
      unpack(archive: string, folder: string) {
        for (const [name, content] of Object.entries(unzipSync(readFileSync(file(archive))))) {
          mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
          writeFileSync(path.join(folder, name), content);
        }
        return folder;
      },
    };
  });
