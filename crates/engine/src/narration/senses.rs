//! What `listen` and `smell` notice, here and next door.

use story::{Cue, Direction, Message, Verb, Voice};

use super::Narrator;
use crate::transcript::{Line, Tone};

impl Narrator<'_> {
    pub(super) fn surroundings(&self, verb: Verb) -> Vec<Line> {
        let (view, world) = (self.view, self.view.world);
        let sensed = |voice: &Voice| self.prose(Tone::Story, voice.reply(Cue::Verb(verb))?);
        let mut lines: Vec<Line> = sensed(&world[view.place].voice).into_iter().collect();
        for (direction, neighbour) in view.exits(view.place) {
            if let Some(mut line) = sensed(&world[neighbour].nearby) {
                line.text = match direction {
                    Direction::Up => format!("From above {}", line.text),
                    Direction::Down => format!("From below {}", line.text),
                    Direction::In => format!("From inside {}", line.text),
                    Direction::Out => format!("From outside {}", line.text),
                    _ => format!("From the {} {}", direction.name(), line.text),
                };
                lines.push(line);
            }
        }
        if lines.is_empty() {
            let nothing = match verb {
                Verb::Listen => Message::NothingHeard,
                _ => Message::NothingSmelt,
            };
            lines.push(self.message(Tone::Story, nothing, None, 0));
        }
        lines
    }
}
