// The build maps "modules/" to the folder where Emscripten wrote each module's starter.
declare module 'modules/*.mjs' {
  const create: import('./module').Starter;
  export default create;
}
