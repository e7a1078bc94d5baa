// What web/package/pack.ts defines as it bundles.

/** The text of the worker's program. */
declare const WORKER_SCRIPT: string;

/** For each file of the site, the name with a digest under which it lies beside the page. */
declare const SITE_FILES: Record<string, string>;

/** A digest of them all. */
declare const SITE_VERSION: string;
