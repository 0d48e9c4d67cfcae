import { openForWriting } from '../books/database.ts';
import { queries } from '../books/queries.ts';
import { serveDatabase } from '../books/serve-database.ts';

serveDatabase(openForWriting, queries);
