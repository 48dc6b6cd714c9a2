//! Who holds the adventure that is on the page: a session that saves it, or an author's try-out.

use std::sync::Arc;

use adventure::saves::{Arrival, OpenError, Session, SharedText, StoryId};
use adventure::{Adventure, Adviser, Played};
use leptos::prelude::*;
use store::Key;
use story::World;
use workshop::Trial;

use crate::ui::browser::{fresh_seed, now};
use crate::ui::saves::Saves;

/// Changes when the adventure is swapped for another, rather than played on by one turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Edition {
    pub number: u32,
    pub arrival: Arrival,
}

#[derive(Clone, Copy)]
pub enum Keeper {
    Saved(Saved),
    /// With [`Trial::play`]. Calling that by name would make every story download the solver first.
    Trial(RwSignal<Trial>, fn(&mut Trial, &str) -> Played),
}

impl Keeper {
    pub fn read<T>(self, read: impl FnOnce(&Adventure) -> T) -> T {
        match self {
            Keeper::Saved(saved) => read(saved.session.read().adventure()),
            Keeper::Trial(trial, _) => read(trial.read().adventure()),
        }
    }

    pub fn edition(self) -> Edition {
        match self {
            Keeper::Saved(saved) => saved.edition.get(),
            Keeper::Trial(trial, _) => Edition {
                number: trial.read().restarts(),
                arrival: Arrival::Begun,
            },
        }
    }

    pub fn play(self, line: &str, adviser: Option<Adviser>) -> Played {
        match self {
            Keeper::Saved(saved) => saved.play(line, adviser),
            Keeper::Trial(trial, play) => play(&mut trial.write(), line),
        }
    }
}

/// A [`Session`] as signals. A write that fails is told among the page's notices.
#[derive(Clone, Copy)]
pub struct Saved {
    saves: Saves,
    session: RwSignal<Session>,
    edition: RwSignal<Edition>,
}

impl Saved {
    /// Resumes the saved adventure, or else begins the one of `seed`.
    pub fn open(story: (StoryId, Option<SharedText>), world: Arc<World>, seed: u64) -> Self {
        let saves = Saves::get();
        let (session, arrival) =
            saves.change(|store| Session::open(store, story, world, seed, now()));
        let saved = Saved {
            saves,
            session: RwSignal::new(session),
            edition: RwSignal::new(Edition { number: 0, arrival }),
        };
        Effect::new(move || {
            if saves.read(|store| saved.session.write_untracked().follow(store)) {
                saved.announce(match saves.has_just_imported() {
                    true => Arrival::Imported,
                    false => Arrival::FromOtherTab,
                });
            }
        });
        saved
    }

    pub fn begin(self, seed: u64) {
        (self.saves).change(|store| self.session.write().begin(store, seed, now()));
        self.announce(Arrival::Begun);
    }

    pub fn bring_back(self, key: &Key) -> Result<(), OpenError> {
        (self.saves).change(|store| self.session.write().bring_back(store, key, "", now()))?;
        self.announce(Arrival::BroughtBack);
        Ok(())
    }

    fn play(self, line: &str, adviser: Option<Adviser>) -> Played {
        let played = (self.saves).change(|store| {
            self.session
                .write()
                .play(store, line, fresh_seed(), now(), adviser)
        });
        match played {
            Played::BeganAgain => self.announce(Arrival::Begun),
            Played::BroughtBack => self.announce(Arrival::BroughtBack),
            Played::OneTurn | Played::Closed | Played::NeedsAdviser => {}
        }
        played
    }

    fn announce(self, arrival: Arrival) {
        let number = self.edition.get_untracked().number + 1;
        self.edition.set(Edition { number, arrival });
        self.session.notify();
    }
}
