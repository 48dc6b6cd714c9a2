//! The browser's `localStorage`, which throws when it is full or blocked.

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::Storage;

use crate::save::{Backend, StorageError};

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

    fn keys_under(&self, prefix: &str) -> Vec<String> {
        let Ok(storage) = storage() else {
            return Vec::new();
        };
        let keys =
            (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        keys.filter(|key| key.starts_with(prefix)).collect()
    }
}
