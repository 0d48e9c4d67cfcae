import { answerCalls } from '../books/worker-calls.ts';
import { backupJobs } from '../copies/backup.ts';

answerCalls(() => backupJobs);
