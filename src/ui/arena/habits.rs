//! The player's habits, from the store.

use arena::Habits;
use store::Kind;

use crate::ui::saves::Saves;

#[derive(Clone, Copy)]
pub struct KeptHabits(Saves);

impl KeptHabits {
    pub fn open() -> Self {
        let saves = Saves::get();
        saves.change(|store| store.open(Kind::of::<Habits>(), &Habits::key()));
        Self(saves)
    }

    pub fn get(self) -> Habits {
        (self.0).read(|store| store.get(&Habits::key()).cloned().unwrap_or_default())
    }

    pub fn change(self, change: &dyn Fn(&mut Habits)) {
        self.0.change(|store| store.update(&Habits::key(), change));
    }
}
