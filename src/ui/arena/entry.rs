//! What the form holds: the text as it was typed, and the match-up that it makes.

use leptos::prelude::*;

use super::address_of;
use crate::arena::{Class, Draft, Forecast, Link, Name, Seat, Stat};
use crate::ui::route::replace_address;

/// One seat's fields. They may hold mistakes, which a [`Draft`] cannot.
#[derive(Clone)]
pub struct Entry {
    pub class: Class,
    pub name: String,
    /// In the order of [`Stat::ALL`].
    pub stats: [String; 5],
}

impl Entry {
    pub fn new(draft: &Draft) -> Self {
        let typed = |stat: Stat| draft.fixed.get(stat).map(|value| stat.text(value));
        Self {
            class: draft.class,
            name: draft.name.as_ref().map(Name::to_string).unwrap_or_default(),
            stats: Stat::ALL.map(|stat| typed(stat).unwrap_or_default()),
        }
    }

    /// A field with a mistake counts as blank.
    pub fn draft(&self) -> Draft {
        let mut draft = Draft::new(self.class);
        draft.name = Name::parse(&self.name).unwrap_or_default();
        for stat in Stat::ALL {
            draft.fixed.set_text(stat, &self.stats[stat as usize]).ok();
        }
        draft
    }

    pub fn name_error(&self) -> Option<String> {
        Some(Name::parse(&self.name).err()?.to_string())
    }

    pub fn stat_error(&self, stat: Stat) -> Option<String> {
        Some(stat.parse(&self.stats[stat as usize]).err()?.to_string())
    }

    fn has_mistake(&self) -> bool {
        self.name_error().is_some() || Stat::ALL.iter().any(|&it| self.stat_error(it).is_some())
    }
}

#[derive(Clone)]
struct Filled {
    entries: [Entry; 2],
    forecast: Forecast,
}

/// The whole form. Whatever reads it is drawn again after each edit.
#[derive(Clone, Copy)]
pub struct MatchUp(RwSignal<Filled>);

impl MatchUp {
    pub fn new(drafts: &[Draft; 2]) -> Self {
        Self(RwSignal::new(Filled {
            entries: drafts.each_ref().map(Entry::new),
            forecast: Forecast::new(drafts),
        }))
    }

    pub fn entry(self, seat: Seat) -> Entry {
        self.0.read().entries[seat.index()].clone()
    }

    pub fn drafts(self) -> [Draft; 2] {
        self.0.read().entries.each_ref().map(Entry::draft)
    }

    pub fn forecast(self) -> Forecast {
        self.0.read().forecast.clone()
    }

    pub fn has_mistake(self) -> bool {
        self.0.read().entries.iter().any(Entry::has_mistake)
    }

    /// Changes the fields. The odds and the address follow.
    pub fn edit(self, change: &dyn Fn(&mut [Entry; 2])) {
        let mut filled = self.0.write();
        change(&mut filled.entries);
        let drafts = filled.entries.each_ref().map(Entry::draft);
        filled.forecast = Forecast::new(&drafts);
        replace_address(&address_of(&Link::Form(drafts)));
    }
}
