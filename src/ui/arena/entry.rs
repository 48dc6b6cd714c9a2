//! What the form holds: the text as it was typed, and the match-up that it makes.

use leptos::prelude::*;

use super::address_of;
use super::class_table::forecast_for;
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

/// The whole form. Each part is a signal of its own, so an edit redraws only what it changes.
#[derive(Clone, Copy)]
pub struct MatchUp {
    entries: [RwSignal<Entry>; 2],
    forecast: RwSignal<Forecast>,
}

impl MatchUp {
    pub fn new(drafts: &[Draft; 2]) -> Self {
        Self {
            entries: drafts.each_ref().map(|it| RwSignal::new(Entry::new(it))),
            forecast: RwSignal::new(forecast_for(drafts)),
        }
    }

    pub fn entry(self, seat: Seat) -> Entry {
        self.entries[seat.index()].get()
    }

    pub fn drafts(self) -> [Draft; 2] {
        Seat::BOTH.map(|seat| self.entry(seat).draft())
    }

    pub fn forecast(self) -> Forecast {
        self.forecast.get()
    }

    pub fn has_mistake(self) -> bool {
        self.entry(Seat::P1).has_mistake() || self.entry(Seat::P2).has_mistake()
    }

    /// Changes one seat's fields. The odds and the address follow.
    pub fn edit(self, seat: Seat, change: &dyn Fn(&mut Entry)) {
        let mut entry = self.entry(seat);
        let before = entry.draft();
        change(&mut entry);
        let after = entry.draft();
        self.entries[seat.index()].set(entry);

        let drafts = self.drafts();
        if (before.class, before.fixed) != (after.class, after.fixed) {
            self.forecast.set(forecast_for(&drafts));
        }
        replace_address(&address_of(&Link::Form(drafts)));
    }

    pub fn fill(self, seat: Seat, draft: &Draft) {
        self.edit(seat, &|entry| *entry = Entry::new(draft));
    }
}
