// @ts-check

/** The paths that answer with a file to save, so that the page which links to one stays. */
export const DOWNLOAD = /\/profile\/data\/$/;
