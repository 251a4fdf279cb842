// The service worker's part of imaging/browser_codec.py: it decodes, scales and encodes pictures for Python.

/** scripts/build_web.py puts the library here. Its WebAssembly is fetched for the first SVG. */
const RESVG_FOLDER = "engine/resvg-2.6.2/";
importScripts(`${RESVG_FOLDER}resvg.js`);

/** A failure that Python has words for. Its message is the outcome's name. */
class CodecError extends Error {}

/** @type {(width: number, height: number) => OffscreenCanvasRenderingContext2D} */
function newCanvas(width, height) {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("There is no memory for a canvas.");
  return context;
}

/** @param {ImageBitmap | OffscreenCanvas} picture Its memory is freed now, and not when it is collected. */
function release(picture) {
  if (picture instanceof ImageBitmap) picture.close();
  else Object.assign(picture, { width: 0, height: 0 });
}

/** A browser that guards against fingerprinting may give back noise, which must not reach paper. */
function checkCanvas() {
  const context = newCanvas(4, 4);
  context.fillStyle = "rgb(64 128 192)";
  context.fillRect(0, 0, 4, 4);
  const { data } = context.getImageData(0, 0, 4, 4);
  if (data.some((level, at) => Math.abs(level - 64 * ((at % 4) + 1)) > 8)) throw new CodecError("scrambled");
}

/**
 * By halves, since not every browser averages all the pixels when it scales by more. It releases the picture.
 * @param {ImageBitmap | OffscreenCanvas} picture
 * @param {number} width
 * @param {number} height
 * @returns {OffscreenCanvasRenderingContext2D}
 */
function scaled(picture, width, height) {
  const across = Math.max(width, Math.ceil(picture.width / 2));
  const down = Math.max(height, Math.ceil(picture.height / 2));
  const context = newCanvas(across, down);
  context.drawImage(picture, 0, 0, across, down);
  release(picture);
  return across === width && down === height ? context : scaled(context.canvas, width, height);
}

/** @typedef {(parts: Blob[], settings: Record<string, string>) => Promise<ArrayBufferLike[]>} CodecWork */

/** @type {CodecWork} Gives the width and height, and then RGBA pixels, which a browser makes upright and sRGB. */
async function decodePicture([file], { side, slack, most }) {
  checkCanvas();
  const bitmap = await createImageBitmap(file).catch(() => Promise.reject(new CodecError("unreadable")));
  if (bitmap.width * bitmap.height > Number(most)) {
    release(bitmap);
    throw new CodecError("too-large");
  }
  const longest = Math.max(bitmap.width, bitmap.height);
  const ratio = longest > Number(side) + Number(slack) ? Number(side) / longest : 1;
  const [width, height] = [bitmap.width, bitmap.height].map((length) => Math.round(length * ratio) || 1);
  const context = scaled(bitmap, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  release(context.canvas);
  return [Uint32Array.of(width, height).buffer, data.buffer];
}

/** @type {CodecWork} */
async function encodeJpeg([pixels], { width, quality }) {
  const image = new ImageData(new Uint8ClampedArray(await pixels.arrayBuffer()), Number(width));
  const context = newCanvas(image.width, image.height);
  context.putImageData(image, 0, 0);
  const jpeg = await context.canvas.convertToBlob({ type: "image/jpeg", quality: Number(quality) / 100 });
  release(context.canvas);
  return [await jpeg.arrayBuffer()];
}

let resvgStarted = false;

/** @type {CodecWork} A worker cannot decode SVG, and a page would use the device's own fonts. */
async function drawSvg([file, ...fonts], { side, family }) {
  if (!resvgStarted) {
    const url = `${RESVG_FOLDER}resvg.wasm`;
    await resvg.initWasm(await ((await caches.match(url)) ?? (await fetch(url))).arrayBuffer());
    resvgStarted = true;
  }
  const svg = await file.text();
  const fontBuffers = await Promise.all(fonts.map(async (font) => new Uint8Array(await font.arrayBuffer())));
  const font = { fontBuffers, defaultFontFamily: family, serifFamily: family };
  /** @type {{ free(): void }[]} */
  const made = [];
  /** @type {<T extends { free(): void }>(one: T) => T} */
  const freedLater = (one) => {
    made.push(one);
    return one;
  };
  try {
    const { width, height } = freedLater(new resvg.Resvg(svg, { dpi: 96, font }));
    const fitTo = { mode: width >= height ? "width" : "height", value: Number(side) };
    const drawn = freedLater(freedLater(new resvg.Resvg(svg, { dpi: 96, font, fitTo })).render());
    return [drawn.asPng().slice().buffer];
  } catch {
    throw new CodecError("unreadable");
  } finally {
    for (const one of made) one.free();
  }
}

/** @type {Record<string, CodecWork>} */
const CODEC_WORK = { decode: decodePicture, jpeg: encodeJpeg, svg: drawSvg };

/** @type {(work: CodecWork, query: URLSearchParams) => Promise<Response>} */
async function answerCodec(work, query) {
  try {
    const urls = query.getAll("part").filter((url) => url.startsWith("blob:"));
    const parts = await Promise.all(urls.map(async (url) => (await fetch(url)).blob()));
    const answer = await work(parts, Object.fromEntries(query));
    // A browser would hold any other kind of body as a blob, until it next collected its garbage.
    const body = new ReadableStream({
      start(stream) {
        for (const buffer of answer) stream.enqueue(new Uint8Array(buffer));
        stream.close();
      },
    });
    return new Response(body, { headers: { "codec-outcome": "done" } });
  } catch (error) {
    const outcome = error instanceof CodecError ? error.message : "failed";
    return new Response(String(error), { headers: { "codec-outcome": outcome } });
  }
}

addEventListener("fetch", (event) => {
  const fetching = /** @type {FetchEvent} */ (event);
  const { pathname, searchParams } = new URL(fetching.request.url);
  const work = CODEC_WORK[pathname.split("/browser/worker/codec/")[1]];
  if (!work) return;
  fetching.stopImmediatePropagation();
  fetching.respondWith(answerCodec(work, searchParams));
});
