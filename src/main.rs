//! The entry point that Trunk builds into the page.

fn main() {
    #[cfg(target_arch = "wasm32")]
    lyrica::start();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Lyrica runs in a browser. Start it with scripts/play.");
}
