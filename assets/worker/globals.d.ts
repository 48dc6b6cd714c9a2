// The packager writes these two at the top of sw.js.

/** Changes whenever any cached file does. */
declare const VERSION: string;
/** The Subresource Integrity hash of each file in the release, by relative address. */
declare const FILES: Record<string, string>;
