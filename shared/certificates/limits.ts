export const FILE_LIMITS = { megabytes: 20, megapixels: 50 } as const;
export const MAX_FILE_BYTES = FILE_LIMITS.megabytes * 1e6;
export const MAX_PASTED_LENGTH = 20_000;
