// The bundler turns a picture into a data URL.
declare module '*.svg' {
  const address: string;
  export default address;
}
