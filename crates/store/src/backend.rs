//! Somewhere to keep text under keys: `localStorage` in the page, a map in the tests.

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum StorageError {
    #[error("this browser's storage is full")]
    Full,
    #[error("this browser has blocked storage")]
    Blocked,
}

pub trait Backend {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError>;

    /// Writes all of `text`, or else leaves the key as it was.
    fn set(&self, key: &str, text: &str) -> Result<(), StorageError>;

    fn remove(&self, key: &str);

    fn keys(&self) -> Vec<String>;
}
