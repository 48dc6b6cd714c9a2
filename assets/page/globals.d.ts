/** The main module's exports, which every part imports. */
type GameExports = WebAssembly.ModuleImports & { __indirect_function_table: WebAssembly.Table };

/** Defined by wasm-bindgen's script. Calling it runs the game's `main`. */
declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<GameExports>;
  examineStory(text: string, tell: (news: string) => void): Promise<void>;
};
