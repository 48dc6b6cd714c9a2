//! The one reader of the files that a player opens: backups and stories.

/// The text of a file, without any byte-order mark.
pub fn decode(bytes: &[u8]) -> Option<String> {
    Some(from_utf(bytes)?.trim_start_matches('\u{feff}').to_owned())
}

/// Editors on Windows may save as UTF-16. Without a byte-order mark, the zero half of the
/// first character gives the order away.
fn from_utf(bytes: &[u8]) -> Option<String> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, _, ..] => u16::from_be_bytes,
        _ => return String::from_utf8(bytes.to_vec()).ok(),
    };
    let (pairs, []) = bytes.as_chunks() else {
        return None;
    };
    char::decode_utf16(pairs.iter().copied().map(unit))
        .collect::<Result<_, _>>()
        .ok()
}
