// A maze file in a link: base64url without padding, of the file or of its gzip.

export const mostBytes = 64 << 20;
// Chat and mail programs may cut a link of over 2,000 characters.
const longestPlainFile = 1400;

const stream = (bytes: Uint8Array<ArrayBuffer>) => new Blob([bytes]).stream();

export async function encode(file: Uint8Array<ArrayBuffer>) {
  const packed = stream(file).pipeThrough(new CompressionStream("gzip"));
  const bytes =
    file.length > longestPlainFile
      ? new Uint8Array(await new Response(packed).arrayBuffer())
      : file;
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

// Throws if the text is damaged.
export async function decode(text: string) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
  if (!binary.startsWith("\x1f\x8b")) return bytes;
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > mostBytes) throw new RangeError("too large");
      output.enqueue(chunk);
    },
  });
  const file = stream(bytes).pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit);
  return new Uint8Array(await new Response(file).arrayBuffer());
}
