//! The buttons that write for the author. Each form's questions and lines stand together in one file.

mod barriers;
mod lists;
mod locks;
mod objects;
mod pages;
mod places;
mod question;
mod rename;
mod rules;
mod title;

use base::table;
use story::PlaceEntry;

use crate::Edit;
use crate::manuscript::Manuscript;

pub use question::{Choice, Question, choice};

/// The questions, or why they cannot be asked yet.
type Asked = Result<Vec<Question>, &'static str>;
/// The edits for the answers, or what is wrong with those.
type Written = Result<Vec<Edit>, String>;

pub struct FormEntry {
    /// On its button.
    pub word: &'static str,
    pub title: &'static str,
    pub icon: &'static str,
    pub purpose: &'static str,
    /// It is given the place that the caret is in.
    ask: fn(&Manuscript, &PlaceEntry) -> Asked,
    write: fn(&Manuscript, &[&str]) -> Written,
}

table! {
    pub enum Form: FormEntry {
        Place => FormEntry {
            word: "Place",
            title: "Add a place",
            icon: "house",
            purpose: "Somewhere new to go.",
            ask: places::ask_place,
            write: places::write_place,
        },
        Exit => FormEntry {
            word: "Exit",
            title: "Add an exit",
            icon: "door",
            purpose: "Join two places, or say when a way is open.",
            ask: places::ask_exit,
            write: places::write_exit,
        },
        Lock => FormEntry {
            word: "Lock",
            title: "Add a lock",
            icon: "lock",
            purpose: "Shut a way with a key or a code.",
            ask: locks::ask_lock,
            write: locks::write_lock,
        },
        Thing => FormEntry {
            word: "Thing",
            title: "Add a thing",
            icon: "key",
            purpose: "Something to pick up or look at.",
            ask: objects::ask_thing,
            write: objects::write_thing,
        },
        Box => FormEntry {
            word: "Box",
            title: "Add a box",
            icon: "box",
            purpose: "Something that opens, with a thing inside.",
            ask: locks::ask_box,
            write: locks::write_box,
        },
        Person => FormEntry {
            word: "Person",
            title: "Add a person",
            icon: "person",
            purpose: "Someone to talk to.",
            ask: objects::ask_person,
            write: objects::write_person,
        },
        Rule => FormEntry {
            word: "Rule",
            title: "Add a rule",
            icon: "bolt",
            purpose: "What happens when the player types something.",
            ask: rules::ask_rule,
            write: rules::write_rule,
        },
        Choice => FormEntry {
            word: "Choice",
            title: "Add a choice",
            icon: "fork",
            purpose: "A button for the player, and the page that it leads to.",
            ask: pages::ask_choice,
            write: pages::write_choice,
        },
        Question => FormEntry {
            word: "Question",
            title: "Add a question",
            icon: "help",
            purpose: "One more for a quiz.",
            ask: pages::ask_question,
            write: pages::write_question,
        },
        Number => FormEntry {
            word: "Number",
            title: "Add a number",
            icon: "star",
            purpose: "Count something, such as points or fuel.",
            ask: rules::ask_number,
            write: rules::write_number,
        },
        Event => FormEntry {
            word: "Event",
            title: "Add an event",
            icon: "clock",
            purpose: "Something that happens by itself.",
            ask: rules::ask_event,
            write: rules::write_event,
        },
        Title => FormEntry {
            word: "Title",
            title: "Title and author",
            icon: "books",
            purpose: "Name your story, and sign it.",
            ask: title::ask_title,
            write: title::write_title,
        },
        Comment => FormEntry {
            word: "Comment",
            title: "Add a comment",
            icon: "flag",
            purpose: "A mark or a remark for the author. Players never see it.",
            ask: title::ask_comment,
            write: title::write_comment,
        },
        Rename => FormEntry {
            word: "Rename",
            title: "Rename a place or thing",
            icon: "pencil",
            purpose: "Change a name everywhere at once.",
            ask: rename::ask,
            write: rename::write,
        },
    }
}

impl Form {
    /// What to ask an author whose caret is on `line`, or why this cannot be done yet.
    pub fn questions(self, text: &str, line: usize) -> Result<Vec<Question>, &'static str> {
        let story = Manuscript::new(text);
        let places = &story.sketch.places;
        // Nothing more can happen in a place where the story ends.
        let here = places
            .iter()
            .rfind(|it| it.line <= line && story.ending_of(it).is_none());
        match here.or(places.first()) {
            Some(here) => (self.entry().ask)(&story, here),
            None if self == Form::Place => Ok(places::name_and_text()),
            None => Err("Every story happens somewhere. Add a place first."),
        }
    }

    /// The lines for these answers, which are in the order of the questions. It never adds a
    /// mistake: it says what would be wrong instead.
    pub fn edit(self, text: &str, answers: &[String]) -> Result<Edit, String> {
        let story = Manuscript::new(text);
        let answers: Vec<&str> = answers.iter().map(|answer| answer.trim()).collect();
        let edit = Edit::joined(text, (self.entry().write)(&story, &answers)?);
        story.check(&edit).map(|_| edit)
    }

    /// On the button that sends it.
    pub fn action(self) -> &'static str {
        match self {
            Form::Title => "Change them",
            Form::Rename => "Rename it",
            _ => "Add it",
        }
    }

    /// What the author should know of the `text` that these answers have led to.
    pub fn afterword(self, text: &str, answers: &[String]) -> Option<String> {
        (self == Form::Rename).then(|| rename::leftovers(text, answers))?
    }
}

/// The answers, once it is known that there are as many as a form asked for.
fn all<'a, const COUNT: usize>(answers: &[&'a str]) -> Result<[&'a str; COUNT], String> {
    (answers.try_into()).map_err(|_| "Answer every question first.".to_owned())
}

/// Refuses a blank answer with this `request`.
fn needed(answer: &str, request: &str) -> Result<(), String> {
    match answer.is_empty() {
        true => Err(request.to_owned()),
        false => Ok(()),
    }
}

/// A line for each word that has a value.
fn lines(pairs: &[(&str, &str)]) -> String {
    let given = pairs.iter().filter(|(_, value)| !value.is_empty());
    Vec::from_iter(given.map(|(word, value)| format!("{word}: {value}"))).join("\n")
}

fn find<'a>(story: &'a Manuscript, name: &str) -> Result<&'a PlaceEntry, String> {
    (story.place(name)).ok_or_else(|| format!("There is no place called “{name}” any more."))
}

/// Refuses a place that no player gets beyond.
fn leads_on(story: &Manuscript, place: &PlaceEntry) -> Result<(), String> {
    story.ending_of(place).map_or(Ok(()), |ending| {
        Err(format!(
            "The story ends in “{}”, so nobody can go on from there. Choose another, or first change \
             “{}:” to “text:” on line {}.",
            place.title,
            ending.keyword.word(),
            ending.line
        ))
    })
}
