//! A trial as a CSV file, with a row for each battle.

use csv::{QuoteStyle, Terminator, Writer, WriterBuilder};

use super::trial::battle_seed;
use crate::bout::Bout;
use crate::stats::Stat;
use crate::warrior::{Draft, Seat};

/// Without it, Excel takes the file for the local code page and garbles accents.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// What a spreadsheet takes for the start of a formula or an error, in either width.
const FORMULA_SIGNS: &str = "=+-@#＝＋－＠";
/// The words that a spreadsheet reads as part of a date, from their third letter on.
const MONTHS: &str =
    "january february march april may june july august september october november december";
/// Those that it reads as part of a number or a time, after a digit.
const SUFFIXES: [&str; 5] = ["e", "a", "p", "am", "pm"];

/// It plays each battle again from its seed, so a trial has to keep nothing but its counts.
pub struct Sheet {
    drafts: [Draft; 2],
    seed: u64,
    rows: u32,
    writer: Writer<Vec<u8>>,
}

impl Sheet {
    /// The header, for the trial of this seed.
    pub fn new(drafts: &[Draft; 2], seed: u64) -> Self {
        let writer = WriterBuilder::new()
            .terminator(Terminator::CRLF)
            // LibreOffice also splits at any semicolon that is not in quotes.
            .quote_style(QuoteStyle::NonNumeric)
            .from_writer(BYTE_ORDER_MARK.into());
        let mut header = vec!["battle".to_owned()];
        for seat in Seat::BOTH {
            let fields = ["name", "class"].into_iter().chain(Stat::ALL.map(Stat::id));
            header.extend(fields.map(|field| format!("{}_{field}", seat.id())));
        }
        header.extend(["first", "attacks", "winner"].map(String::from));
        header.extend(Seat::BOTH.map(|seat| format!("{}_health_left", seat.id())));
        let mut sheet = Self {
            drafts: drafts.clone(),
            seed,
            rows: 0,
            writer,
        };
        sheet.write(header);
        sheet
    }

    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// Adds rows until there are this many.
    pub fn write_to(&mut self, rows: u32) {
        while self.rows < rows {
            self.rows += 1;
            let battle = Bout::new(self.drafts.clone(), battle_seed(self.seed, self.rows)).play();
            let mut row = vec![self.rows.to_string()];
            for warrior in &battle.warriors {
                row.push(as_text(&warrior.name.to_string()));
                row.push(warrior.class.name().to_owned());
                row.extend(Stat::ALL.map(|stat| stat.text(warrior.stats[stat])));
            }
            row.push(battle.opening.first.id().to_owned());
            row.push(battle.attacks.len().to_string());
            row.push(battle.outcome.id().to_owned());
            let left = battle.conditions_after(battle.attacks.len());
            row.extend(left.map(|condition| condition.health.to_string()));
            self.write(row);
        }
    }

    pub fn bytes(&self) -> &[u8] {
        self.writer.get_ref()
    }

    fn write(&mut self, row: Vec<String>) {
        // Neither can fail, since they only write to memory.
        self.writer.write_record(row).ok();
        self.writer.flush().ok();
    }
}

/// Puts an apostrophe before a name that a spreadsheet would work out or convert. Where decimals
/// have commas, Excel starts a new cell at each semicolon, so every piece is guarded.
fn as_text(name: &str) -> String {
    let guard = |piece: &str| match reads_as_value(piece.trim_start()) {
        true => format!("'{piece}"),
        false => piece.to_owned(),
    };
    name.split(';').map(guard).collect::<Vec<_>>().join(";")
}

fn reads_as_value(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let is_month = |word: &str| word.len() >= 3 && MONTHS.split(' ').any(|it| it.starts_with(word));
    let is_suffix = |word: &str| SUFFIXES.contains(&word) && !text.starts_with(word);
    let is_number_word = |word: &str| word.is_empty() || is_month(word) || is_suffix(word);
    let mut words = text.split(|it: char| !it.is_alphabetic());
    text.starts_with(|first| FORMULA_SIGNS.contains(first))
        || matches!(text.as_str(), "true" | "false")
        || text.contains(char::is_numeric) && words.all(is_number_word)
}
