/** Defined by wasm-bindgen's script, if that has loaded. Calling it runs the game's `main`. */
declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  examineStory(text: string, tell: (news: string) => void): void;
};
