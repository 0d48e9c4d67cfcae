import { z } from 'zod';
import { wireFile } from '../contract/wire.ts';
import { operation } from './operation.ts';

export const fileOperations = {
  /** Opens a marketplace's PDF in the system's viewer. `name` is the title that it shows, without an extension. */
  'files.open': operation(z.object({ path: wireFile, name: z.string().max(1000) })).returns<null>(),
};
