//! The browser's `localStorage`, which throws when it is full or blocked.

use leptos::prelude::window;
use store::{Backend, StorageError};
use wasm_bindgen::JsValue;
use web_sys::Storage;

pub struct BrowserStorage;

fn storage() -> Result<Storage, StorageError> {
    window()
        .local_storage()
        .ok()
        .flatten()
        .ok_or(StorageError::Blocked)
}

fn cause_of(error: JsValue) -> StorageError {
    let name = js_sys::Reflect::get(&error, &"name".into())
        .ok()
        .and_then(|name| name.as_string());
    match name.as_deref() {
        Some("QuotaExceededError") => StorageError::Full,
        _ => StorageError::Blocked,
    }
}

impl Backend for BrowserStorage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        storage()?.get_item(key).map_err(cause_of)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        storage()?.set_item(key, text).map_err(cause_of)
    }

    fn remove(&self, key: &str) {
        if let Ok(storage) = storage() {
            storage.remove_item(key).ok();
        }
    }

    fn keys(&self) -> Vec<String> {
        let keys = storage().map(|storage| js_sys::Object::keys(&storage));
        (keys.iter().flat_map(js_sys::Array::iter))
            .filter_map(|key| key.as_string())
            .collect()
    }
}
