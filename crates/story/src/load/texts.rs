//! The statements that hold the author's text.

use super::keywords::Keyword;
use super::lines::Statement;
use super::{Loader, Subject, list, quoted};
use crate::words::typed_form;
use crate::{Condition, Cue, Message, Prose, Text, Verb};

/// In bytes. A longer text would not be read, and a reply made of many could not be saved.
const LONGEST_TEXT: usize = 5_000;
const MOST_TAPS: usize = 20;

impl Loader {
    /// `first`, with the `later:` and `tap:` lines that follow its statement.
    pub(super) fn prose(&mut self, first: &str, statement: &Statement) -> Prose {
        let mut versions = Vec::new();
        if !first.is_empty() {
            versions.push(self.version(Vec::new(), first));
        }
        for rider in &statement.riders {
            self.mistakes.line = rider.line;
            if rider.keyword == Keyword::Tap {
                self.add_taps(versions.last_mut().map(|(_, text)| text), rider);
            } else if let Some((condition, words)) = self.bracketed(rider) {
                let condition = self.text_condition(condition);
                versions.push(self.version(condition, words));
            }
        }
        self.mistakes.line = statement.line;
        Prose(versions)
    }

    fn version(&mut self, condition: Condition, words: &str) -> (Condition, Text) {
        if words.len() > LONGEST_TEXT {
            self.mistakes.add(
                "This text is too long to show at once.",
                "Keep it under 800 words, and let the player find out the rest.",
            );
        }
        let words = words.to_owned();
        (
            condition,
            Text {
                words,
                taps: Vec::new(),
            },
        )
    }

    fn add_taps(&mut self, text: Option<&mut Text>, rider: &Statement) -> Option<()> {
        let Some(text) = text else {
            return self.misplaced(rider, "some text");
        };
        for tap in list(&rider.value) {
            if text.taps.len() == MOST_TAPS {
                return (self.mistakes).fail(
                    "That is too much to tap in one text.",
                    "Keep to a few commands.",
                );
            } else if text.words.contains(tap) {
                text.taps.push(tap.to_owned());
            } else {
                self.mistakes.add(
                    format!("{} is not in the text above.", quoted(tap)),
                    "Copy the words exactly as they stand there.",
                );
            }
        }
        Some(())
    }

    /// The two parts of a value such as "(push) It does not budge."
    pub(super) fn bracketed<'a>(&mut self, statement: &'a Statement) -> Option<(&'a str, &'a str)> {
        let parts = statement
            .value
            .strip_prefix('(')
            .and_then(|rest| rest.split_once(')'));
        match parts.map(|(inside, text)| (inside.trim(), text.trim())) {
            Some((inside, text)) if list(inside).next().is_some() && !text.is_empty() => {
                Some((inside, text))
            }
            _ => self.misshapen(statement),
        }
    }

    pub(super) fn set_text(&mut self, statement: &Statement) -> Option<()> {
        use Keyword::*;
        let prose = match statement.keyword {
            Danger if statement.value.starts_with('(') => {
                let (condition, words) = self.bracketed(statement)?;
                let mut prose = self.prose(words, statement);
                prose.0.first_mut()?.0 = self.text_condition(condition);
                prose
            }
            _ => self.prose(&statement.value, statement),
        };
        let world = &mut self.world;
        let slot = match (statement.keyword, self.subject) {
            (Intro, _) => &mut world.intro,
            (Name, _) => &mut world.name_question,
            (Title, Subject::Place(place)) if statement.riders.is_empty() => {
                world.places[place.index()].title = statement.value.clone();
                return Some(());
            }
            (Title, Subject::Place(_)) => {
                return (self.mistakes).fail(
                    "A place's title cannot change.",
                    "Use “later:” with its text.",
                );
            }
            (Text, Subject::Place(place)) => &mut world.places[place.index()].text,
            (Brief, Subject::Place(place)) => &mut world.places[place.index()].brief,
            (Picture, Subject::Place(place)) => &mut world.places[place.index()].picture,
            (Danger, Subject::Place(place)) => &mut world.places[place.index()].danger,
            (Text, Subject::Object(object)) => &mut world.objects[object.index()].text,
            (Picture, Subject::Object(object)) => &mut world.objects[object.index()].picture,
            (Text, Subject::Deed) => &mut world.deeds.last_mut()?.text,
            (Missed, Subject::Deed) => &mut world.deeds.last_mut()?.missed,
            (Text, Subject::Victory) => &mut world.victory.text,
            (Title, Subject::Victory) => &mut world.victory.title,
            (Picture, Subject::Victory) => &mut world.victory.picture,
            (Text, Subject::Defeat) => &mut world.defeat.text,
            (Title, Subject::Defeat) => &mut world.defeat.title,
            (Picture, Subject::Defeat) => &mut world.defeat.picture,
            (Missed, _) => return self.misplaced(statement, "a “deed:” line"),
            (Text | Picture, _) => return self.misplaced(statement, "a “place:” or “thing:” line"),
            _ => return self.misplaced(statement, "a “place:” line"),
        };
        if !slot.is_empty() {
            return self.repeated(statement);
        }
        *slot = prose;
        Some(())
    }

    /// A story that never uses the player's name more likely meant its own.
    pub(super) fn check_name_question(&mut self, statements: &[Statement]) {
        let mut texts = statements
            .iter()
            .flat_map(|it| it.riders.iter().chain([it]));
        if let Some(question) = statements.iter().find(|it| it.keyword == Keyword::Name)
            && !texts.any(|it| it.value.to_lowercase().replace(' ', "").contains("{name}"))
        {
            self.mistakes.line = question.line;
            self.mistakes.add(
                "“name:” asks for the player's name, but no text uses it.",
                "Put {name} in a text. For the story's own name, write “story:”.",
            );
        }
    }

    /// `reply:`, `nearby:` or `message:`
    pub(super) fn give_voice(&mut self, statement: &Statement) -> Option<()> {
        let (inside, words) = self.bracketed(statement)?;
        let prose = self.prose(words, statement);
        let (cues, message): (Vec<Cue>, _) = match statement.keyword {
            Keyword::Message => (Vec::new(), Some(self.find_message(inside)?)),
            _ => (list(inside).filter_map(|cue| self.cue(cue)).collect(), None),
        };
        let is_sense = |cue: &Cue| matches!(cue, Cue::Verb(Verb::Listen | Verb::Smell));
        // A reply about a way belongs to the latest place, as an exit does.
        let is_for_ways = !cues.is_empty() && cues.iter().all(|it| matches!(it, Cue::Way(_)));
        let subject = match (self.subject, self.latest_place) {
            (Subject::Object(_), Some(place)) if is_for_ways => Subject::Place(place),
            (subject, _) => subject,
        };
        let world = &mut self.world;
        let voice = match (statement.keyword, subject) {
            (Keyword::Nearby, _) if !cues.iter().all(is_sense) => return self.misshapen(statement),
            (Keyword::Nearby, Subject::Place(place)) => &mut world.places[place.index()].nearby,
            (Keyword::Nearby, _) => return self.misplaced(statement, "a “place:” line"),
            (_, Subject::Story) => &mut world.voice,
            (_, Subject::Place(place)) => &mut world.places[place.index()].voice,
            (_, Subject::Object(object)) => &mut world.objects[object.index()].voice,
            _ => return self.misplaced(statement, "“story:”, or a place, thing or person"),
        };
        match message {
            Some(message) => voice.messages.push((message, prose)),
            None => voice.replies.push((cues, prose)),
        }
        Some(())
    }

    fn find_message(&mut self, text: &str) -> Option<Message> {
        let name = typed_form(text);
        let named = || {
            Message::ALL
                .iter()
                .copied()
                .filter(|it| !it.name().is_empty())
        };
        named().find(|message| message.name() == name).or_else(|| {
            self.mistakes.unknown(
                format!("There is no message called {}.", quoted(text)),
                &name,
                named().map(Message::name),
                "The reference page lists the messages that can be reworded.".to_owned(),
            )
        })
    }

    /// What a person says about something, or what a rule's hints are about.
    pub(super) fn about(&mut self, statement: &Statement) -> Option<()> {
        if let Subject::Rule(rule) = self.subject {
            let nouns: Vec<_> = list(&statement.value)
                .filter_map(|it| self.find_topics(it))
                .collect();
            self.world.rules[rule.index()].about.extend(nouns.concat());
            return Some(());
        }
        let Some(person) = self.person_in_hand() else {
            return self.misplaced(statement, "a “person:” line");
        };
        let (names, words) = self.bracketed(statement)?;
        let nouns: Vec<_> = match typed_form(names).as_str() {
            "anything else" => Vec::new(),
            _ => list(names).filter_map(|it| self.find_topics(it)).collect(),
        };
        let topic = (nouns.concat(), self.prose(words, statement));
        self.world.objects[person.index()].topics.push(topic);
        Some(())
    }

    pub(super) fn hint(&mut self, statement: &Statement) -> Option<()> {
        let hint = self.prose(&statement.value, statement);
        match self.subject {
            Subject::Rule(rule) => self.world.rules[rule.index()].hints.push(hint),
            Subject::Object(object) => self.world.objects[object.index()].hints.push(hint),
            _ => return self.misplaced(statement, "the “when:” line of its rule"),
        }
        Some(())
    }
}
