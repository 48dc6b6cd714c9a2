// Marks a browser that cannot run the game, so that the page says so and downloads nothing.
// This must run in any browser: it is ES5, and is shipped as it is.

if (
  !window.CSS ||
  !CSS.supports ||
  // Safari 16, Chrome 105, Firefox 110.
  !CSS.supports("container-type", "size") ||
  // Safari 16.4. Earlier ones can crash on the wasm's reference types, which cannot be asked about.
  !window.CompressionStream ||
  // Chrome 108.
  !CSS.supports("height", "1dvh")
) {
  document.documentElement.setAttribute("data-too-old", "");
}
