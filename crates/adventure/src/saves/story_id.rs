//! The name under which a story's saves are kept.

use std::fmt;

use store::Key;

const LONGEST: usize = 40;
const SHARED_PREFIX: &str = "shared-";

/// From 1 to 40 small letters, digits and hyphens, so that it is safe as part of a key.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StoryId([u8; LONGEST]);

impl StoryId {
    pub const FOREST: Self = Self::padded(b"forest");

    /// A story that came in a link, by the fingerprint of its text.
    pub fn shared(fingerprint: &str) -> Option<Self> {
        Self::new(&format!("{SHARED_PREFIX}{fingerprint}"))
    }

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

    /// `None` for a story that comes with Lyrica.
    pub fn fingerprint(&self) -> Option<&str> {
        self.as_str().strip_prefix(SHARED_PREFIX)
    }

    /// The story of a game or a text, whose keys name it second.
    pub fn of_key(key: &Key) -> Option<Self> {
        Self::new(key.as_str().split(':').nth(1)?)
    }
}

impl fmt::Debug for StoryId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.as_str())
    }
}
