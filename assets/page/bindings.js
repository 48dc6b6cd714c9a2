// Follows wasm-bindgen's script. That runs as a module, because a plain script works out its own
// address, which throws in a `srcdoc` or `blob:` frame.

/* global wasm_bindgen */

Object.assign(globalThis, { wasm_bindgen });
