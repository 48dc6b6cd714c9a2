//! One seat of the form, as it is typed.

use crate::{Class, Draft, Name, Stat, Warrior};

/// The text of a seat's fields. It may hold mistakes, which a [`Draft`] cannot.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Typed {
    pub name: String,
    /// In the order of [`Stat::ALL`].
    pub stats: [String; 5],
}

impl Typed {
    pub fn of(draft: &Draft) -> Self {
        let text = |stat: Stat| draft.fixed.get(stat).map(|value| stat.text(value));
        Self {
            name: draft.name.as_ref().map(Name::to_string).unwrap_or_default(),
            stats: Stat::ALL.map(|stat| text(stat).unwrap_or_default()),
        }
    }

    /// A field with a mistake counts as blank.
    pub fn draft(&self, class: Class) -> Draft {
        let mut draft = Draft::new(class);
        draft.name = Name::parse(&self.name).unwrap_or_default();
        for stat in Stat::ALL {
            draft.fixed.set_text(stat, &self.stats[stat as usize]).ok();
        }
        draft
    }
}

/// Whether picking `warrior` gives `draft`. A name stored long ago may be tidied on the way.
pub fn spells_out(draft: &Draft, warrior: &Warrior) -> bool {
    draft.fixed == warrior.stats.into()
        && *draft == Typed::of(&warrior.draft()).draft(warrior.class)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_with_a_mistake_counts_as_blank_and_spares_the_others() {
        let typed = Typed {
            name: "Aiko".to_owned(),
            stats: ["80", "lots", "", "101", "0.35"].map(str::to_owned),
        };
        let tidied = Typed::of(&typed.draft(Class::Ninja));
        assert_eq!(tidied.name, "Aiko");
        assert_eq!(tidied.stats, ["80", "", "", "", "0.35"]);
    }
}
