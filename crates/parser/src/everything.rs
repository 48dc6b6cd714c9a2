//! What "all" covers.

use engine::View;
use story::{Noun, Verb};

use crate::meaning::Step;
use crate::nouns;
use crate::outcome::Outcome;
use crate::phrases::{Item, Phrases};
use crate::replies::Reply;
use crate::sentence::Sentence;
use crate::small_words::Small;

/// Puts a list for "all": only of the kinds named after it, and without those after "except".
pub fn spell_out_all(sentence: &Sentence, phrases: &mut Phrases, view: View) -> Step<()> {
    use Verb::*;
    let is = |item: &Item, small| matches!(item, Item::Word(word) if word.is(small));
    let Some(start) = phrases.items.iter().position(|it| is(it, Small::All)) else {
        return Ok(());
    };
    let (verb, things, lack): (_, Vec<_>, _) = match sentence.verb {
        Some(verb @ (Take | Get | Have)) => (
            verb,
            view.things_at(view.place).collect(),
            Reply::NothingHere,
        ),
        Some(verb @ (Drop | Put | Leave)) => (verb, view.backpack.clone(), Reply::NothingCarried),
        _ => {
            phrases.items.remove(start);
            return Ok(());
        }
    };
    let is_listed = |it: &&Item| matches!(it, Item::Noun(_) | Item::And) || is(it, Small::Except);
    let end = start
        + 1
        + phrases.items[start + 1..]
            .iter()
            .take_while(is_listed)
            .count();
    let mut lists = phrases.items[start + 1..end].split(|it| is(it, Small::Except));
    let (kinds, excepted) = (
        lists.next().unwrap_or_default(),
        lists.next().unwrap_or_default(),
    );
    let is_of_kind = |thing: &Noun| {
        let words = sentence.rest.iter().take_while(|it| !it.is(Small::Except));
        let mut words = words.flat_map(|it| [it.text, it.text.trim_end_matches('s')]);
        kinds.is_empty() || words.any(|word| nouns::things_called(word, view).contains(thing))
    };
    let things = things
        .into_iter()
        .map(Noun::Thing)
        .filter(is_of_kind)
        .map(Item::Noun);
    let things: Vec<Item> = things.filter(|it| !excepted.contains(it)).collect();
    if things.is_empty() {
        return Err(Outcome::Say(lack.with(verb.name())));
    }
    phrases.items.splice(start..end, things);
    (phrases.is_inferred, phrases.rivals) = (true, Vec::new());
    Ok(())
}
