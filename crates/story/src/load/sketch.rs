//! As much of a story as can be made out, mistakes and all.

use super::{Loader, Statement};
use crate::{Mistake, ObjectEntry, PlaceEntry, Rule, World, map};

/// What an editor needs to know of a text that may not be playable yet.
pub struct Sketch {
    pub statements: Vec<Statement>,
    /// Laid out on the map.
    pub places: Vec<PlaceEntry>,
    pub objects: Vec<ObjectEntry>,
    /// Those that the author wrote.
    pub rules: Vec<Rule>,
    /// The names of the author's numbers, as they are typed.
    pub numbers: Vec<String>,
    pub mistakes: Vec<Mistake>,
    /// The story itself, if there are none.
    pub world: Option<World>,
}

impl Sketch {
    pub fn of(text: &str) -> Self {
        let mut loader = Loader::new();
        let Some(statements) = loader.read(text) else {
            return Sketch {
                statements: Vec::new(),
                places: Vec::new(),
                objects: Vec::new(),
                rules: Vec::new(),
                numbers: Vec::new(),
                mistakes: loader.mistakes.into_list(),
                world: None,
            };
        };
        let (mut places, mut objects) = (loader.world.places.clone(), loader.world.objects.clone());
        map::lay_out(&mut places);
        // The player is an object too, but has no lines unless the story gives it some.
        objects.truncate(loader.latest_object.map_or(0, |last| last.index() + 1));
        let rules = loader
            .world
            .rules
            .iter()
            .filter(|it| !it.is_supplied)
            .cloned()
            .collect();
        let numbers = loader.world.numbers.iter().filter(|it| !it.is_timer());
        let numbers = numbers.map(|it| it.name.clone()).collect();
        let (world, mistakes) = match loader.finish() {
            Ok(world) => (Some(world), Vec::new()),
            Err(mistakes) => (None, mistakes),
        };
        Sketch {
            statements,
            places,
            objects,
            rules,
            numbers,
            mistakes,
            world,
        }
    }

    /// The statements that begin below `line`.
    pub fn below(&self, line: usize) -> impl Iterator<Item = &Statement> {
        let statements = &self.statements;
        statements[statements.partition_point(|it| it.line <= line)..].iter()
    }
}
