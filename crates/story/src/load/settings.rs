//! The statements about the story as a whole: its start, its limits, its score and its endings.

use base::order::drop_repeats;

use super::keywords::Keyword;
use super::lines::Statement;
use super::{Loader, Subject, list, quoted};
use crate::words::typed_form;
use crate::{Deed, Place, Scattering};

impl Loader {
    pub(super) fn setting(&mut self, statement: &Statement) -> Option<()> {
        let value = statement.value.as_str();
        match statement.keyword {
            Keyword::Story if self.world.title.is_empty() => {
                (self.subject, self.world.title) = (Subject::Story, value.to_owned());
            }
            Keyword::Author if self.world.author.is_empty() => self.world.author = value.to_owned(),
            Keyword::Health if self.world.health.is_none() => {
                self.world.health = Some(self.amount(value)?);
            }
            Keyword::Backpack if self.world.backpack.is_none() => {
                self.world.backpack = Some(self.amount(value)?);
            }
            Keyword::Begin if self.world.beginnings.is_empty() => {
                self.world.beginnings = self.find_places(value);
            }
            Keyword::Scatter => self.scatter(value),
            Keyword::Among => self.among(statement)?,
            Keyword::Deed => {
                self.subject = Subject::Deed;
                self.world.deeds.push(Deed {
                    line: statement.line,
                    title: value.to_owned(),
                    points: 1,
                    ..Deed::default()
                });
            }
            Keyword::Points if self.subject == Subject::Deed => {
                self.world.deeds.last_mut()?.points = self.number(value, 1, 1000)?.into();
            }
            Keyword::Points => return self.misplaced(statement, "a “deed:” line"),
            Keyword::Rank => {
                let (least, rank) = self.bracketed(statement)?;
                let least = self.number(least, 0, 10_000)?.into();
                self.world.ranks.push((least, rank.to_owned()));
            }
            Keyword::Ending => {
                let word = typed_form(value);
                self.subject = if word == "lose" {
                    Subject::Defeat
                } else {
                    Subject::Victory
                };
                if word != "win" && word != "lose" {
                    return self.misshapen(statement);
                }
            }
            _ => return self.repeated(statement),
        }
        Some(())
    }

    /// The places of a list, each only once.
    fn find_places(&mut self, text: &str) -> Vec<Place> {
        let mut places = list(text)
            .filter_map(|name| self.find_place(name))
            .collect();
        drop_repeats(&mut places);
        places
    }

    fn scatter(&mut self, names: &str) {
        let line = self.mistakes.line;
        let objects: Vec<_> = list(names)
            .filter_map(|name| self.find_portable(name))
            .collect();
        for &object in &objects {
            self.place_elsewhere(object);
        }
        self.close_scattering();
        self.open_scattering = Some(line);
        self.world.scatterings.push(Scattering {
            objects,
            among: Vec::new(),
        });
    }

    fn among(&mut self, statement: &Statement) -> Option<()> {
        if self.open_scattering.take().is_none() {
            return self.misplaced(statement, "a “scatter:” line");
        }
        let among = self.find_places(&statement.value);
        let scattering = self.world.scatterings.last_mut()?;
        scattering.among = among;
        if scattering.among.len() < scattering.objects.len() {
            return self.mistakes.fail(
                "Each scattered thing needs a place of its own, and there are too few.",
                format!(
                    "List at least {} different places.",
                    scattering.objects.len()
                ),
            );
        }
        Some(())
    }

    fn close_scattering(&mut self) {
        if let Some(line) = self.open_scattering.take() {
            self.mistakes.line = line;
            self.mistakes.add(
                "This does not say where to scatter them.",
                format!(
                    "Add a line such as “{}” under it.",
                    Keyword::Among.example()
                ),
            );
        }
    }

    pub(super) fn check_settings(&mut self) {
        self.close_scattering();
        for deed in self
            .world
            .deeds
            .iter()
            .filter(|deed| deed.condition.is_empty())
        {
            self.mistakes.line = deed.line;
            self.mistakes.add(
                format!("Nothing says when {} is done.", quoted(&deed.title)),
                "Add an “if:” line under it.",
            );
        }
        if self.world.places.is_empty() {
            self.mistakes.line = 1;
            self.mistakes.add(
                "The story has no place to start in.",
                format!("Add a line such as “{}”.", Keyword::Place.example()),
            );
        }
    }
}
