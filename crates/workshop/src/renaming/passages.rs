//! Cuts each line into passages, by what a name in them could stand for.

use story::{Keyword, split_at_arrow};

use crate::manuscript::Manuscript;

#[derive(Clone, Copy, PartialEq)]
pub enum Sense {
    /// No word here is a name.
    Fixed,
    Prose,
    Places,
    Objects,
    /// Commands, each of which begins with a verb.
    Commands,
    /// Tests and the like, which can name both places and objects.
    Mixed,
    /// A list of places and objects to talk about.
    Topics,
}

/// The sense of the brackets that begin a statement's value, and of the rest.
fn senses(keyword: Keyword) -> (Option<Sense>, Sense) {
    use Keyword::*;
    let rest = match keyword {
        Later | Danger => return (Some(Sense::Mixed), Sense::Prose),
        About => return (Some(Sense::Topics), Sense::Prose),
        Reply | Nearby | Message | Rank => return (Some(Sense::Fixed), Sense::Prose),
        Story | Intro | Text | Say | Hint | Win | Lose | Tap | Title | Brief | Refuse | Warn
        | Choice | Name | Deed | Missed => Sense::Prose,
        Place | Move | Begin | Among => Sense::Places,
        Thing | Scenery | Person | Money | Label | Get | Remove | Leave | Calm | Weapon | Sells
        | Scatter => Sense::Objects,
        When | Means => Sense::Commands,
        North | East | South | West | Up | Down | Northeast | Southeast | Southwest | Northwest
        | In | Out | Starts | If | Dark | Remember | Forget | Free | Put | Event => Sense::Mixed,
        Answer | Author | Picture | Verb | Is | Backpack | Health | Food | Drink | Strikes
        | Hurt | Number | Add | Subtract | Set | Points | Ending => Sense::Fixed,
    };
    (None, rest)
}

/// For each line of the text, passages that together are the whole of it.
pub fn passages<'a>(story: &'a Manuscript) -> impl Iterator<Item = Vec<(Sense, &'a str)>> {
    let statements = story.sketch.statements.iter();
    let mut statements = statements
        .flat_map(|it| [it].into_iter().chain(&it.riders))
        .peekable();
    let mut carried_on = Sense::Fixed;
    (1..).zip(&story.lines).map(move |(number, &line)| {
        let Some(statement) = statements.next_if(|it| it.line == number) else {
            let is_note = line.trim_start().starts_with('#');
            return vec![(if is_note { Sense::Prose } else { carried_on }, line)];
        };
        let keyword = statement.keyword;
        let (in_brackets, rest) = senses(keyword);
        let (word, mut value) = line.split_at(line.find([':', '：']).unwrap_or(0));
        let mut passages = vec![(Sense::Fixed, word)];
        carried_on = rest;
        match (in_brackets, value.find(')')) {
            (Some(sense), Some(end)) if statement.value.starts_with('(') => {
                passages.push((sense, &value[..end]));
                value = &value[end..];
            }
            // In a rule, `about:` is only a list of names.
            _ if keyword == Keyword::About => carried_on = Sense::Topics,
            _ => {}
        }
        let target = match keyword {
            Keyword::Choice | Keyword::Answer => split_at_arrow(value).1.unwrap_or(""),
            _ => "",
        };
        passages.push((carried_on, &value[..value.len() - target.len()]));
        passages.push((Sense::Places, target));
        passages
    })
}
