// `scripts/build/assembly-script.ts` compiles these.
declare module '*.as' {
  const webAssembly: Uint8Array<ArrayBuffer>
  export default webAssembly
}
