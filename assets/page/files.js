// Fetches this build's files, each once. The packager lists them in `<meta name="lyrica-file">`:
// with their size and hash on the site, and with their content in a copy that is one file.

/* exported fetchFile, fetchText, gunzip, isOneFile, listedFiles, once, shareArrived */
/* exported whenDownloadsEnd */

/** @type {Map<string, DOMStringMap>} */
const listedFiles = new Map();
for (const meta of document.querySelectorAll("meta[name=lyrica-file]")) {
  const { content, dataset } = /** @type {HTMLMetaElement} */ (meta);
  listedFiles.set(content, dataset);
}

/** @type {Map<string, Promise<ArrayBuffer>>} Kept, so that a later release cannot take one away. */
const downloads = new Map();
/** @type {Map<string, number>} */
const bytesArrived = new Map();

/** Milliseconds without a byte of any file, after which the downloads are given up. */
const LONGEST_SILENCE = 30_000;
let connection = new AbortController();
let silence = 0;

/** The server answered, but not with this build's file. */
class WrongAnswer extends Error {}

function noteTraffic() {
  clearTimeout(silence);
  silence = setTimeout(() => {
    connection.abort();
    connection = new AbortController();
  }, LONGEST_SILENCE);
}

function isOneFile() {
  return [...listedFiles.values()].some((file) => "base64" in file);
}

/**
 * Remembers what `make` promises for `key`, unless that fails.
 * @template T
 * @param {Map<string, Promise<T>>} memory
 * @param {string} key
 * @param {() => Promise<T>} make
 */
function once(memory, key, make) {
  let promise = memory.get(key);
  if (!promise) {
    memory.set(key, (promise = make()));
    promise.catch(() => memory.delete(key));
  }
  return promise;
}

/**
 * @param {string} address
 * @param {DOMStringMap} file
 */
async function download(address, { size, integrity }) {
  // On a second try, the browser's cache may hold what spoilt the first.
  const cache = bytesArrived.delete(address) ? "reload" : "no-cache";
  noteTraffic();
  // Only the wasm has no hash here: it is named after one, and checking would hide its progress.
  const response = await fetch(address, { integrity, cache, signal: connection.signal });
  if (!response.ok) throw new WrongAnswer(`${address} is missing.`);
  let arrived = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      bytesArrived.set(address, (arrived += chunk.length));
      noteTraffic();
      dispatchEvent(new Event("lyrica:progress"));
      stream.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  // A wifi's sign-in page can come in its place.
  if (bytes.byteLength !== Number(size)) throw new WrongAnswer(`${address} did not arrive.`);
  return bytes;
}

/** @param {BufferSource} bytes */
function gunzip(bytes) {
  const unzipped = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped).arrayBuffer();
}

/**
 * It makes no request, which the policy of a page that frames this one might refuse.
 * @param {DOMStringMap} file
 */
async function unpack({ base64 = "", packing }) {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return packing === "gzip" ? gunzip(bytes) : bytes.buffer;
}

/** @param {string} address */
function fetchFile(address) {
  return once(downloads, address, async () => {
    const file = listedFiles.get(address);
    if (!file) throw new Error(`${address} is not in this copy of Lyrica.`);
    return "base64" in file ? unpack(file) : download(address, file);
  });
}

/**
 * src/ui/browser/transfer.rs calls this.
 * @param {string} address
 */
async function fetchText(address) {
  return new TextDecoder().decode(await fetchFile(address));
}

/**
 * From 0 to 1.
 * @param {string[]} addresses
 */
function shareArrived(addresses) {
  let [arrived, total] = [0, 0];
  for (const address of addresses) {
    arrived += bytesArrived.get(address) ?? 0;
    total += Number(listedFiles.get(address)?.size ?? 0);
  }
  return total ? Math.min(arrived / total, 1) : 1;
}

function whenDownloadsEnd() {
  return Promise.allSettled(downloads.values());
}
