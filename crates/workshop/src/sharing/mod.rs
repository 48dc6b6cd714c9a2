//! A whole story in a link. docs/compatibility.md has the format, which opens for ever.
//!
//! It is packed here, because a browser's `DecompressionStream` cannot tell a link that was cut
//! from one that was changed. zlib's checksum keeps a damaged link from playing as another story.

mod qr;
#[cfg(test)]
mod tests;

use base::address::{Query, QueryError};
use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use sha2::{Digest, Sha256};
use story::MAX_BYTES;

pub use qr::QrCode;

pub const PATH: &str = "shared";
/// The most characters that every common chat program passes on in one message.
pub const LONGEST_FOR_CHAT: usize = 2000;

const VERSION: &str = "1";
const KEY: &str = "story";
const BEST_COMPRESSION: u8 = 9;
/// No story that is allowed packs to this many characters.
const LONGEST_QUERY: usize = 2 * MAX_BYTES;

/// It reads a link that stops at any letter, so that unpacking can say what is missing.
const LETTERS: GeneralPurpose = GeneralPurpose::new(
    &URL_SAFE,
    GeneralPurposeConfig::new()
        .with_encode_padding(false)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent)
        .with_decode_allow_trailing_bits(true),
);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error(transparent)]
    Version(#[from] QueryError),
    #[error(
        "This link was cut short, so the end of the story is missing. Copy all of the link, or \
         ask for the story as a file."
    )]
    CutShort,
    #[error(
        "This link was changed on its way here, so the story cannot be read. Ask for it again, or \
         for the story as a file."
    )]
    Damaged,
    #[error("This link holds over 1 MB, which is too large for a story.")]
    TooLarge,
}

/// A story that came in a link. It may have mistakes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SharedStory {
    pub text: String,
    /// The link's `story`, without anything that stuck to it on the way.
    packed: String,
}

impl SharedStory {
    pub fn new(text: String) -> Self {
        let mut bytes = compress_to_vec_zlib(text.as_bytes(), BEST_COMPRESSION);
        // This ends the link in "A". Chat programs take a last "-" or "_" for punctuation.
        bytes.push(0);
        let packed = LETTERS.encode(bytes);
        SharedStory { text, packed }
    }

    pub fn read(query: &str) -> Result<Self, LinkError> {
        if query.len() > LONGEST_QUERY {
            return Err(LinkError::TooLarge);
        }
        let query = Query::read(query, &[KEY.to_owned()]);
        let word = query.word(KEY).ok_or(LinkError::CutShort);
        // A link that stops inside its `v` is cut short, but a newer one need have no `story`.
        match query.check_version(VERSION) {
            Err(QueryError::BadVersion(_)) if word.is_err() => {}
            checked => checked?,
        }
        // Mail wraps long lines, and chat puts a `\` before `_` and `-`. Whatever follows the
        // story's last letter is no part of it.
        let letters = word?
            .as_str()
            .chars()
            .filter(|it| !it.is_whitespace() && *it != '\\');
        let is_letter = |it: &char| it.is_ascii_alphanumeric() || matches!(it, '-' | '_');
        let mut packed: String = letters.take_while(is_letter).collect();
        // One letter alone is less than a byte.
        packed.truncate(packed.len() - usize::from(packed.len() % 4 == 1));
        let text = unpack(&packed)?;
        Ok(SharedStory { text, packed })
    }

    /// Its address. The story comes last, so that a link which is cut anywhere is seen to be.
    pub fn hash(&self, seed: Option<u64>) -> String {
        let seed = seed.map(|seed| format!("&seed={seed}")).unwrap_or_default();
        format!("#/{PATH}?v={VERSION}{seed}&{KEY}={}", self.packed)
    }

    /// The address that opens it in the editor.
    pub fn starter_hash(&self) -> String {
        format!("#/workshop?v={VERSION}&{KEY}={}", self.packed)
    }

    /// The story in the query of a Workshop's address. `None` if that was never meant to hold one.
    pub fn read_starter(query: &str) -> Option<Result<Self, LinkError>> {
        let has_either = |it: Query| it.text(KEY).or(it.text("v")).is_some();
        let is_meant =
            query.len() > LONGEST_QUERY || has_either(Query::read(query, &[KEY.to_owned()]));
        is_meant.then(|| Self::read(query))
    }

    /// Names its saves. No author can write a second story that has the same one as another's.
    pub fn fingerprint(&self) -> String {
        let digest = Sha256::digest(&self.text);
        digest[..16].iter().map(|it| format!("{it:02x}")).collect()
    }
}

fn unpack(packed: &str) -> Result<String, LinkError> {
    let bytes = LETTERS.decode(packed).or(Err(LinkError::Damaged))?;
    match decompress_to_vec_zlib_with_limit(&bytes, MAX_BYTES + 1) {
        Ok(text) if text.len() > MAX_BYTES => Err(LinkError::TooLarge),
        Ok(text) => String::from_utf8(text).or(Err(LinkError::Damaged)),
        Err(error) => Err(match error.status {
            TINFLStatus::HasMoreOutput => LinkError::TooLarge,
            TINFLStatus::FailedCannotMakeProgress => LinkError::CutShort,
            _ => LinkError::Damaged,
        }),
    }
}

/// A name for a story's file that every system allows: "The Dark Lighthouse.txt".
pub fn file_name(story_name: &str, extension: &str) -> String {
    let is_forbidden = |it: char| it.is_whitespace() || "\\/:*?\"<>|.".contains(it);
    let words = story_name.split(is_forbidden).filter(|it| !it.is_empty());
    match words.collect::<Vec<_>>().join(" ").as_str() {
        "" => format!("Story.{extension}"),
        name => format!("{name}.{extension}"),
    }
}
