/** The only channels between the preload and the main process: one for each method of `Bridge`. */
export const channels = { run: 'cimaise:run', api: 'cimaise:api', event: 'cimaise:event' } as const;
