export interface FileTables {
  /** `path` is `files/<SHA-256 of the content>.<extension>`. */
  files: { path: string; content: Buffer };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends FileTables {}
}
