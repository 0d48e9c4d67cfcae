import { readFileSync } from 'node:fs';
import path from 'node:path';
import { app } from 'electron';
import { z } from 'zod';
import { parseJson } from '../storage/files.ts';

const metadata = z.object({ cimaise: z.object({ defaultServer: z.string() }) });

/** The marketplace that the distributor built this package for. */
export function defaultServer(): string | undefined {
  return parseJson(metadata, readFileSync(path.join(app.getAppPath(), 'package.json')))?.cimaise
    .defaultServer;
}
