//! A link as a QR code.

use qrcodegen::QrCodeEcc;

/// The blank squares that a scanner needs on each side.
const QUIET_ZONE: i32 = 4;

#[derive(Debug, Clone, PartialEq)]
pub struct QrCode {
    /// In squares, with the quiet zone.
    pub side: i32,
    /// The dark squares, for an SVG.
    pub path: String,
}

impl QrCode {
    /// `None` if `link` is over 2,953 bytes. A screen is never smudged, so the code has the least
    /// error correction, and so the largest squares.
    pub fn of(link: &str) -> Option<Self> {
        let code = qrcodegen::QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
        let mut path = String::new();
        for y in 0..code.size() {
            for x in
                (0..code.size()).filter(|x| code.get_module(*x, y) && !code.get_module(x - 1, y))
            {
                let run = (x..).take_while(|x| code.get_module(*x, y)).count();
                path += &format!("M{} {}h{run}v1h-{run}z", x + QUIET_ZONE, y + QUIET_ZONE);
            }
        }
        let side = code.size() + 2 * QUIET_ZONE;
        Some(QrCode { side, path })
    }
}
