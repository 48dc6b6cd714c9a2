//! The name under which a story's saves are kept.

use std::fmt;

const LONGEST: usize = 40;
const PREFIX: &str = "lyrica:story:";

/// From 1 to 40 small letters, digits and hyphens, so that it is safe as part of a key.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StoryId([u8; LONGEST]);

impl StoryId {
    /// The only story that version 1 had. Its saves keep the keys that they had then.
    pub const FOREST: Self = Self::padded(b"forest");

    /// Any shared story, which is alone in a store of its own.
    pub const SHARED: Self = Self::padded(b"shared");

    pub fn new(name: &str) -> Option<Self> {
        let is_plain =
            |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
        let is_fit = (1..=LONGEST).contains(&name.len()) && name.bytes().all(is_plain);
        is_fit.then(|| Self::padded(name.as_bytes()))
    }

    const fn padded(name: &[u8]) -> Self {
        let mut bytes = [0; LONGEST];
        bytes.split_at_mut(name.len()).0.copy_from_slice(name);
        StoryId(bytes)
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0)
            .unwrap_or_default()
            .trim_end_matches('\0')
    }

    /// The key of one `part` of its saves. All of a GitHub account's sites share one storage, hence
    /// the first word.
    pub(super) fn key(self, part: &str) -> String {
        match self {
            Self::FOREST => format!("lyrica:{part}"),
            _ => format!("{PREFIX}{}:{part}", self.as_str()),
        }
    }

    /// Begins the key of each of its pages. When version 1 sets a newer save aside, it copies the
    /// keys with its own story's prefix and no others.
    pub(super) fn page_prefix(self) -> String {
        self.key("page:")
    }

    /// The stories that have keys of their own in `backend`, each once for every key.
    pub(super) fn all_in(backend: &dyn super::Backend) -> Vec<Self> {
        let story = |key: &String| Self::new(key.strip_prefix(PREFIX)?.split_once(':')?.0);
        backend
            .keys_under(PREFIX)
            .iter()
            .filter_map(story)
            .collect()
    }
}

impl fmt::Debug for StoryId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.as_str())
    }
}
