//! What one seat of the form holds. Each field is a signal, so an edit touches only what follows
//! from it.

use arena::typed::{Typed, spells_out};
use arena::{Class, Draft, Name, Seat, Stat, Warrior};
use leptos::html;
use leptos::prelude::*;

use crate::ui::arena::roster::Roster;

#[derive(Clone, Copy)]
pub struct Field {
    pub text: RwSignal<String>,
    pub error: Memo<Option<String>>,
    pub input: NodeRef<html::Input>,
}

impl Field {
    fn new(text: &str, check: impl Fn(&str) -> Option<String> + Send + Sync + 'static) -> Self {
        let text = RwSignal::new(text.to_owned());
        Self {
            text,
            error: Memo::new(move |_| check(&text.read())),
            input: NodeRef::new(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub seat: Seat,
    pub class: RwSignal<Class>,
    pub name: Field,
    pub stats: [Field; 5],
    pub draft: Memo<Draft>,
    /// The title of the kept warrior whom the fields spell out, if any.
    pub picked: Memo<Option<String>>,
    pub select: NodeRef<html::Select>,
    typed: Memo<Typed>,
    /// What the fields held before a kept warrior was picked.
    before_picking: StoredValue<Typed>,
    /// The player's own typing, when something has written over it.
    overwritten: RwSignal<Option<Typed>>,
}

impl Entry {
    pub fn new(seat: Seat, draft: &Draft, roster: Roster) -> Self {
        let (class, start) = (RwSignal::new(draft.class), Typed::of(draft));
        let name = Field::new(&start.name, |text| {
            Some(Name::parse(text).err()?.to_string())
        });
        let stats = Stat::ALL.map(|stat| {
            let check = move |text: &str| Some(stat.parse(text).err()?.to_string());
            Field::new(&start.stats[stat as usize], check)
        });
        let typed = Memo::new(move |_| Typed {
            name: name.text.get(),
            stats: stats.map(|field| field.text.get()),
        });
        let draft = Memo::new(move |_| typed.read().draft(class.get()));
        let picked = Memo::new(move |_| {
            let (draft, kept) = (draft.read(), roster.kept.read());
            let found = kept.iter().find(|kept| spells_out(&draft, &kept.warrior));
            found.map(|kept| kept.title.clone())
        });
        Self {
            seat,
            class,
            name,
            stats,
            draft,
            picked,
            select: NodeRef::new(),
            typed,
            before_picking: StoredValue::default(),
            overwritten: RwSignal::new(None),
        }
    }

    pub fn first_mistake(self) -> Option<Field> {
        let mut fields = [self.name].into_iter().chain(self.stats);
        fields.find(|field| field.error.read().is_some())
    }

    pub fn is_blank(self) -> bool {
        *self.typed.read() == Typed::default()
    }

    /// Whether the fields hold something that is the player's own, and not a kept warrior's.
    pub fn has_typing(self) -> bool {
        !self.is_blank() && self.picked.read().is_none()
    }

    pub fn can_put_back(self) -> bool {
        let overwritten = self.overwritten.read();
        overwritten.is_some() && overwritten.as_ref() != Some(&self.typed.read())
    }

    /// What the player typed stays; what came with a kept warrior leaves with it.
    pub fn pick_class(self, class: Class) {
        if self.picked.get().is_some() {
            let before = std::mem::take(&mut *self.before_picking.write_value());
            self.overwritten
                .update(|it| drop(it.take_if(|it| *it == before)));
            self.show(before);
        }
        self.class.set(class);
    }

    pub fn pick_warrior(self, warrior: &Warrior) {
        if self.picked.get().is_none() {
            self.before_picking.set_value(self.typed.get());
        }
        self.fill(&warrior.draft());
    }

    /// A warrior who is picked stays picked under a new name.
    pub fn follow_rename(self, before: &Warrior, after: &Warrior) {
        if spells_out(&self.draft.get(), before) {
            self.name.text.set(after.name.to_string());
        }
    }

    /// Writes over every field, in a way that [`Self::put_back`] undoes.
    pub fn fill(self, draft: &Draft) {
        self.write_over(Typed::of(draft));
        self.class.set(draft.class);
    }

    pub fn put_back(self) {
        if let Some(typed) = self.overwritten.get() {
            self.overwritten.set(None);
            self.write_over(typed);
        }
    }

    fn write_over(self, typed: Typed) {
        if self.has_typing() {
            self.overwritten.set(Some(self.typed.get()));
        }
        self.show(typed);
    }

    fn show(self, typed: Typed) {
        self.name.text.set(typed.name);
        for (field, text) in self.stats.into_iter().zip(typed.stats) {
            field.text.set(text);
        }
    }
}
