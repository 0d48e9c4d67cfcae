import { openForReading } from '../books/database.ts';
import { reports } from '../books/reports.ts';
import { serveDatabase } from '../books/serve-database.ts';

serveDatabase(openForReading, reports);
