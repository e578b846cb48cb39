/** The bytes of a gzip file in base64. `Response` would be shorter, but Node takes longer to load it than all the rest. */
export async function unpacked(base64: string): Promise<Uint8Array<ArrayBuffer>> {
  if (typeof DecompressionStream === "undefined") {
    throw new Error("DecompressionStream is missing, so use a newer browser");
  }
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) packed[place] = text.charCodeAt(place);

  // The file ends in the length of its contents.
  const bytes = new Uint8Array(new DataView(packed.buffer).getUint32(packed.length - 4, true));
  const { readable, writable } = new DecompressionStream("gzip");
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  void writer.write(packed).then(() => writer.close());
  for (let filled = 0, part; (part = (await reader.read()).value); filled += part.length)
    bytes.set(part, filled);
  return bytes;
}
