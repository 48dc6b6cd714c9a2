//! Turns a form's answers into lines, and finds the spot for them.

use base::text::capitalised;
use story::words::{name_form, typed_form};
use story::{Direction, Keyword, PlaceEntry};

use super::Addition;
use super::questions::name_of;
use crate::Edit;
use crate::manuscript::Manuscript;

type Written = Result<Edit, String>;

pub fn write(addition: Addition, story: &Manuscript, answers: &[&str]) -> Written {
    use Addition::*;
    match (addition, answers) {
        (Rule, ["", ..]) => Err("Say what the player types, such as “open door”.".to_owned()),
        (_, ["", ..]) => Err("Give it a name first.".to_owned()),
        (Place, &[name, text]) => Ok(place(story, name, text, "", "")),
        (Place, &[name, text, from, way]) => {
            let way = free_way(story, find(story, from)?, way, None)?;
            // The way back is written, so that all the new lines stand together.
            Ok(place(story, name, text, way.opposite().name(), from))
        }
        (Exit, &[from, way, to, condition]) => exit(story, from, way, to, condition),
        (Thing, &[name, text, place, kind]) => {
            object(story, place, &[(kind, name), ("text", &capitalised(text))])
        }
        (Person, &[name, text, speech, place]) => person(story, name, text, speech, place),
        (Rule, &[when, condition, says, first, second, phrase]) => {
            rule(story, when, condition, says, [first, second], phrase)
        }
        _ => Err("Answer every question first.".to_owned()),
    }
}

/// A line for each word that has a value.
fn lines(pairs: &[(&str, &str)]) -> String {
    let given = pairs.iter().filter(|(_, value)| !value.is_empty());
    let lines: Vec<String> = given
        .map(|(word, value)| format!("{word}: {value}"))
        .collect();
    lines.join("\n")
}

fn find<'a>(story: &'a Manuscript, name: &str) -> Result<&'a PlaceEntry, String> {
    let mut places = story.sketch.places.iter();
    let found = places.find(|place| name_of(place, &story.sketch) == name);
    found.ok_or_else(|| format!("There is no place called “{name}” any more."))
}

/// The direction called `way`, unless it leads somewhere other than `to` already.
fn free_way(
    story: &Manuscript,
    from: &PlaceEntry,
    way: &str,
    to: Option<&PlaceEntry>,
) -> Result<Direction, String> {
    let direction = Direction::called(way).ok_or("Choose a way first.")?;
    let exit = from.exits.iter().find(|exit| exit.direction == direction);
    match exit.map(|exit| &story.sketch.places[exit.to.index()]) {
        Some(other) if Some(other) != to => Err(format!(
            "Going {way} from “{}” already leads to “{}”. Choose another way.",
            from.title, other.title
        )),
        _ => Ok(direction),
    }
}

/// The end of the last place, so that rules stay at the bottom.
fn end_of_places(story: &Manuscript) -> usize {
    let last = story.sketch.places.last();
    last.map_or(story.last_line(), |place| story.end_of_place(place.line))
}

fn place(story: &Manuscript, name: &str, text: &str, way_back: &str, from: &str) -> Edit {
    let (name, text) = (capitalised(name), capitalised(text));
    let lines = lines(&[("place", &name), ("text", &text), (way_back, from)]);
    story.insert_after(end_of_places(story), &format!("\n{lines}"))
}

/// An exit that is there already is written anew, which is how a lock is put on it.
fn exit(story: &Manuscript, from: &str, way: &str, to: &str, condition: &str) -> Written {
    let (start, end) = (find(story, from)?, find(story, to)?);
    if start == end {
        return Err("Choose two different places.".to_owned());
    }
    free_way(story, start, way, Some(end))?;
    let mut lines = format!("{way}: {to}");
    if !condition.is_empty() {
        lines += &format!(" if {condition}");
    }
    let own = || (story.sketch.below(start.line)).take_while(|it| it.keyword != Keyword::Place);
    let old = own().find(|it| it.keyword.word() == way);
    let heading = own().find(|it| it.keyword.is_heading());
    let is_under_place = |line| heading.is_none_or(|heading| line < heading.line);
    let cue = format!("({way})");
    let has_reply = own().any(|it| it.keyword == Keyword::Reply && it.value.starts_with(&cue));
    // Without a word on what is wanted, a player would take a locked way for a wall.
    if let Some(thing) = condition.strip_prefix("carrying ")
        && !has_reply
        && old.is_none_or(|old| is_under_place(old.line))
    {
        lines += &format!("\nreply: {cue} You need the {thing} to go that way.");
    }
    Ok(match old {
        Some(old) => story.replace(old, lines),
        None => story.insert_after(story.end_of(start.line, Keyword::is_heading), &lines),
    })
}

/// `place` is a place's name, or else what follows `starts:`, in brackets.
fn object(story: &Manuscript, place: &str, pairs: &[(&str, &str)]) -> Written {
    let (line, starts) = match place {
        "(nowhere)" | "(carried)" => (end_of_places(story), place.trim_matches(['(', ')'])),
        _ => (story.end_of_place(find(story, place)?.line), ""),
    };
    let lines = lines(&[pairs, &[("starts", starts)]].concat());
    Ok(story.insert_after(line, &format!("\n{lines}")))
}

fn person(story: &Manuscript, name: &str, text: &str, speech: &str, place: &str) -> Written {
    // "Ada" must not become "the ada".
    let first_name = name.split(',').next().unwrap_or(name);
    let is_proper = name.starts_with(char::is_uppercase) && name_form(name) == typed_form(name);
    let reply = match capitalised(speech.trim_matches(['"', '“', '”'])) {
        speech if speech.is_empty() => speech,
        speech => format!("(talk) “{speech}”"),
    };
    let pairs = [
        ("person", name),
        ("label", if is_proper { first_name } else { "" }),
        ("text", &capitalised(text)),
        ("reply", &reply),
    ];
    object(story, place, &pairs)
}

fn rule(
    story: &Manuscript,
    when: &str,
    condition: &str,
    says: &str,
    effects: [&str; 2],
    phrase: &str,
) -> Written {
    let says = capitalised(says);
    let ending = effects.into_iter().find(|it| matches!(*it, "win" | "lose"));
    if says.is_empty() {
        return Err(
            "Write what the story says, so that the player knows what happened.".to_owned(),
        );
    }
    let mut pairs = vec![("when", when), ("if", condition)];
    pairs.extend(ending.is_none().then_some(("say", says.as_str())));
    pairs.extend(effects.iter().filter_map(|line| line.split_once(": ")));
    pairs.dedup();
    pairs.push(("remember", phrase));
    pairs.extend(ending.map(|word| (word, says.as_str())));

    // The first rule that applies is used, so one with a condition goes above any like it.
    let statements = &story.sketch.statements;
    let like = statements
        .iter()
        .position(|it| it.keyword == Keyword::When && typed_form(&it.value) == typed_form(when));
    let above = like
        .filter(|_| !condition.is_empty())
        .and_then(|index| index.checked_sub(1));
    let line = above.map_or(story.last_line(), |index| {
        story.end_of(statements[index].line, |_| true)
    });
    Ok(story.insert_after(line, &format!("\n{}", lines(&pairs))))
}
