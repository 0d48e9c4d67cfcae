/** What a verifier reads at most. The size counts both packed and unpacked. */
export const ARCHIVE_LIMITS = { megabytes: 300, files: 5000, certificates: 10_000 } as const;
export const MAX_ARCHIVE_BYTES = ARCHIVE_LIMITS.megabytes * 1e6;
