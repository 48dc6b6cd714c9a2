//! Cuts a file into statements, and reports the lines that cannot be one.

use std::borrow::Cow;

use base::text::{is_control, without_piled_marks};

use super::keywords::Keyword;
use super::mistakes::{LOCKING, Mistakes, quoted};

/// A `word: value` line, with the lines that carry it on.
pub struct Statement {
    pub line: usize,
    pub keyword: Keyword,
    pub value: String,
    /// The `later:` and `tap:` lines that follow it.
    pub riders: Vec<Statement>,
}

pub fn read(text: &str, mistakes: &mut Mistakes) -> Vec<Statement> {
    let mut statements: Vec<Statement> = Vec::new();
    // Whether the last line with a colon was a mistake, which the lines after it are part of.
    let mut is_lost = false;
    let (mut follows_blank, mut uses_capitals) = (false, false);
    let is_capitalised = |word: &str| word.starts_with(char::is_uppercase);
    let has_prose = |it: &Statement| it.keyword.has_prose() || it.keyword == Keyword::Later;
    let text = with_plain_line_ends(text);
    for (index, line) in text.split('\n').enumerate() {
        mistakes.line = index + 1;
        let line = tidy(line);
        let line = without_bullet(&line);
        if line.is_empty() || line.starts_with('#') {
            follows_blank |= line.is_empty();
            continue;
        }
        let is_new_paragraph = std::mem::take(&mut follows_blank);
        match (word_and_value(line), statements.last_mut()) {
            // Among statements in small letters, "Warning: wet floor!" is more of the text above.
            (Some((word, _)), Some(above))
                if is_capitalised(word)
                    && !uses_capitals
                    && !is_lost
                    && has_prose(above)
                    && called(word).is_none() =>
            {
                let gap = if above.value.is_empty() { "" } else { "\n" };
                above.value.extend([gap, line]);
            }
            (Some((word, value)), _) => {
                uses_capitals = is_capitalised(word);
                let found = keyword(word, mistakes);
                is_lost = found.is_none();
                statements.extend(found.map(|keyword| Statement {
                    line: index + 1,
                    keyword,
                    value: value.to_owned(),
                    riders: Vec::new(),
                }));
            }
            _ if is_lost => {}
            (_, Some(above)) if above.value.is_empty() => above.value = line.to_owned(),
            (_, Some(above)) => {
                let gap = if (is_new_paragraph || is_in_a_list(line)) && has_prose(above) {
                    "\n"
                } else {
                    " "
                };
                above.value.extend([gap, line]);
            }
            (_, None) => {
                is_lost = true;
                mistakes.add(
                    "This line does not belong to anything.",
                    "Begin it with a word and a colon, such as “story:”, or with # to make it a note.",
                );
            }
        }
    }
    gather_riders(statements, mistakes)
}

/// The lines that begin with a keyword, each with the rest of its line. It is quick, because it
/// reads only as far as it is asked to, and checks nothing.
pub fn skim(text: &str) -> impl Iterator<Item = (Keyword, String)> {
    text.lines().filter_map(known_statement)
}

/// The title on the first `story:` line.
pub fn title_in(text: &str) -> Option<String> {
    let (_, title) = skim(text).find(|(keyword, _)| *keyword == Keyword::Story)?;
    Some(title)
}

fn known_statement(line: &str) -> Option<(Keyword, String)> {
    let line = tidy(line);
    let (word, value) = word_and_value(without_bullet(&line))?;
    Some((called(word)?, value.to_owned()))
}

/// The second colon is the one that Chinese and Japanese keyboards type.
fn word_and_value(line: &str) -> Option<(&str, &str)> {
    let (word, value) = line.split_once([':', '：'])?;
    is_one_word(word.trim_end()).then(|| (word.trim_end(), value.trim_start()))
}

/// Word processors and phones turn lines into lists. Only a statement or a note loses its bullet
/// or number, since prose may begin with a dash.
fn without_bullet(line: &str) -> &str {
    // The last three are the bullets of Word's own fonts.
    const BULLETS: &str = "-*+–—•◦‣⁃·∙●○▪■§\u{f0a7}\u{f0b7}\u{f0d8}";
    let after_number = line.trim_start_matches(|it: char| it.is_ascii_digit());
    let rest = match after_number.len() < line.len() {
        true => after_number.strip_prefix(['.', ')']),
        // Word's second level of bullets is a letter.
        false => (line.strip_prefix("o ")).or(line.strip_prefix(|it| BULLETS.contains(it))),
    };
    let stands_alone = |rest: &&str| {
        rest.starts_with('#')
            || word_and_value(rest).is_some_and(|(word, _)| called(word).is_some())
    };
    match rest.map(str::trim_start) {
        // A list's blank line.
        Some("") if !line.is_ascii() => "",
        rest => rest.filter(stands_alone).unwrap_or(line),
    }
}

/// "A) Mars" or "2) Jupiter"
fn is_in_a_list(line: &str) -> bool {
    line.starts_with(|it: char| it.is_ascii_alphanumeric()) && line[1..].starts_with(") ")
}

fn with_plain_line_ends(text: &str) -> Cow<'_, str> {
    match text.contains('\r') {
        true => text.replace("\r\n", "\n").replace('\r', "\n").into(),
        false => text.into(),
    }
}

/// With single spaces, and nothing that could disturb the text around it.
fn tidy(line: &str) -> String {
    let line = line.trim();
    // Most lines have nothing odder in them than curly quotes, and are quickly let through.
    let is_plain = |it| matches!(it, ' '..='~' | '\u{2010}'..='\u{2027}');
    let mut last = ' ';
    if line
        .chars()
        .all(|it| is_plain(it) && [std::mem::replace(&mut last, it), it] != [' '; 2])
    {
        return line.to_owned();
    }
    let mut line = line.replace(char::is_whitespace, " ");
    line.retain(|character| !is_control(character));
    without_piled_marks(&line.split_whitespace().collect::<Vec<_>>().join(" "))
}

fn is_one_word(text: &str) -> bool {
    text.starts_with(char::is_alphabetic) && text.chars().all(char::is_alphanumeric)
}

fn called(word: &str) -> Option<Keyword> {
    let is_called = |keyword: &Keyword| keyword.word().eq_ignore_ascii_case(word);
    Keyword::ALL.iter().copied().find(is_called)
}

/// A misspelt word is read as the one that it is like, so that it causes no further mistakes.
fn keyword(word: &str, mistakes: &mut Mistakes) -> Option<Keyword> {
    called(word).or_else(|| {
        let typed = word.to_lowercase();
        let known = Keyword::ALL.iter().map(|keyword| keyword.word());
        let meant = habit(&typed).or_else(|| mistakes.nearest(&typed, known));
        let mend = match meant {
            Some(meant) => format!("Did you mean “{meant}:”?"),
            None => other_way(&typed).to_owned(),
        };
        let problem = format!("I do not know the word {} before a colon.", quoted(word));
        mistakes.add(problem, mend);
        meant.and_then(called)
    })
}

/// How to write what a beginner is likely to have wanted by a word that is no keyword.
fn other_way(word: &str) -> &'static str {
    match word {
        "fixed" | "static" | "heavy" | "takeable" | "portable" => {
            "For something that cannot be picked up, write “scenery:” in place of “thing:”."
        }
        "else" | "otherwise" => {
            "Below this rule, add another with the same “when:” and no “if:”. It answers when this one does not."
        }
        "lock" | "locked" | "key" | "unlock" | "open" => LOCKING,
        "timer" | "clock" => "For a clock, write “event: 10 turns after the start”.",
        "question" => "Ask it in a “text:”, and put “answer:” or “choice:” lines below that.",
        _ => "If it is part of the text above, put it in quotation marks.",
    }
}

/// The keyword for a word that beginners reach for in its place.
fn habit(word: &str) -> Option<&'static str> {
    Some(match word {
        "room" | "location" => "place",
        "item" | "object" => "thing",
        "character" | "npc" | "animal" => "person",
        "description" | "desc" | "look" => "text",
        "game" => "story",
        "by" | "writer" => "author",
        "page" | "scene" | "chapter" => "place",
        "option" | "choose" => "choice",
        "code" | "password" => "answer",
        "counter" | "variable" | "score" => "number",
        "minus" => "subtract",
        "drawing" | "image" | "emoji" => "picture",
        "rule" | "on" => "when",
        "print" | "says" => "say",
        "give" | "take" => "get",
        "go" | "goto" => "move",
        "flag" => "remember",
        "end" => "win",
        "upstairs" => "up",
        "downstairs" => "down",
        "n" => "north",
        "e" => "east",
        "s" => "south",
        "w" => "west",
        "ne" => "northeast",
        "se" => "southeast",
        "sw" => "southwest",
        "nw" => "northwest",
        "inside" => "in",
        "outside" => "out",
        _ => return None,
    })
}

fn gather_riders(statements: Vec<Statement>, mistakes: &mut Mistakes) -> Vec<Statement> {
    let mut gathered: Vec<Statement> = Vec::new();
    for statement in statements {
        mistakes.line = statement.line;
        let word = statement.keyword.word();
        let is_rider = matches!(statement.keyword, Keyword::Later | Keyword::Tap);
        // These may be left out, so a blank one is no mistake.
        let is_optional = matches!(
            statement.keyword,
            Keyword::Text | Keyword::Intro | Keyword::Author
        );
        match gathered.last_mut() {
            _ if statement.value.is_empty() && !is_optional => mistakes.add(
                format!("There is nothing after “{word}:”."),
                format!("Write it like this: “{}”", statement.keyword.example()),
            ),
            Some(above) if is_rider && above.keyword.has_prose() => above.riders.push(statement),
            _ if is_rider => mistakes.add(
                format!("“{word}:” goes with the text just above it, and there is none."),
                "Move it under a “text:” or “say:” line.",
            ),
            _ => gathered.push(statement),
        }
    }
    gathered
}
