//! Text on its way into or out of the page: as a file, or to the clipboard.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, FileList, HtmlElement, Url};

#[wasm_bindgen]
extern "C" {
    /// In assets/page/files.js.
    #[wasm_bindgen(catch, js_name = fetchText)]
    async fn fetch_listed_text(address: &str) -> Result<JsValue, JsValue>;
}

/// One of the site's own files, exactly as this build has it.
pub async fn fetch_text(address: &str) -> Option<String> {
    fetch_listed_text(address).await.ok()?.as_string()
}

pub fn files_in(list: Option<FileList>) -> Vec<File> {
    let list = list.iter();
    list.flat_map(|it| (0..it.length()).filter_map(|index| it.get(index)))
        .collect()
}

pub async fn bytes_of(file: &File) -> Option<Vec<u8>> {
    let buffer = JsFuture::from(file.array_buffer()).await.ok()?;
    Some(js_sys::Uint8Array::new(&buffer).to_vec())
}

/// Saves `content` as a file.
pub fn download(file_name: &str, content: &[u8]) {
    // Without a type, a phone may add ".txt" to the name.
    let options = BlobPropertyBag::new();
    options.set_type(match file_name.rsplit('.').next() {
        Some("csv") => "text/csv;charset=utf-8",
        Some("html") => "text/html;charset=utf-8",
        Some("json") => "application/json",
        _ => "text/plain;charset=utf-8",
    });
    let parts = js_sys::Array::of1(&js_sys::Uint8Array::from(content));
    let address = Blob::new_with_u8_array_sequence_and_options(&parts, &options)
        .and_then(|blob| Url::create_object_url_with_blob(&blob));
    let (Ok(address), Ok(link)) = (address, document().create_element("a")) else {
        return;
    };
    link.set_attribute("href", &address).ok();
    link.set_attribute("download", file_name).ok();
    link.unchecked_into::<HtmlElement>().click();
    // Safari reads the address some time after the click.
    let release = move || drop(Url::revoke_object_url(&address));
    set_timeout(release, Duration::from_secs(60));
}

/// Puts `text` on the clipboard, then calls `done` with whether that worked.
pub fn copy_text(text: &str, done: impl FnOnce(bool) + 'static) {
    let clipboard = window().navigator().clipboard();
    // Pages served over plain HTTP have no clipboard.
    if clipboard.is_undefined() {
        return done(false);
    }
    let writing = JsFuture::from(clipboard.write_text(text));
    leptos::task::spawn_local(async move { done(writing.await.is_ok()) });
}
