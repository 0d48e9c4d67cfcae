export interface TaskTables {
  /** Work that is applied in steps. A task's row stays after its steps are deleted. */
  tasks: {
    reference: string;
    kind: string;
    created_at: number;
    /** Null for a draft, whose steps are still being written and must not be applied. */
    started_at: number | null;
  };
  /** The steps that are still to be applied. */
  task_steps: {
    task: string;
    position: number;
    /** The cents that it will move, so that `audit` can account for a task under way. */
    amount: number;
    /** A JSON list. */
    items: string;
  };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends TaskTables {}
}
