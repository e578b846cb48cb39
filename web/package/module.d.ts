/** The WebAssembly binary, gzipped and in base64. `build.js` writes it. */
declare const base64: string;
export default base64;
