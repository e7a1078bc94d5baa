// What the build makes: see ../pack.

/** Each file that the module may need, gzipped and in pieces of Base64. */
declare module 'modules/files.js' {
  const files: Partial<Record<string, () => Promise<{ default: string[] }>>>;
  export default files;
}

/** All the CSS that the element's sources import. */
declare const STYLE: string;
