use engine::View;
use story::{Direction, Picture, Verb};

use super::chips::group;
use super::map::{Chart, Tile};
use super::pictures;
use crate::Adventure;
use crate::testing::forest::*;
use crate::testing::tab::TO_DEATH;

fn after(mut game: Adventure, lines: &[&str]) -> Adventure {
    for line in lines {
        game.answer(line);
    }
    game
}

fn tile(id: &str, view: View) -> Tile {
    Tile::of(place(id), view, &Chart::of(view))
}

#[test]
fn a_square_tells_only_what_the_player_has_seen() {
    let game = after(Adventure::new(42), &["north"]);
    let unseen = tile("tower", game.view());
    assert_eq!(unseen.label, "Unexplored, to the north");
    assert_eq!(unseen.command, Some(Verb::Go.on(Direction::North)));
    assert_eq!((unseen.name.as_str(), unseen.things.len()), ("", 0));

    let game = after(game, &["north", "south"]);
    let seen = tile("tower", game.view());
    assert!(seen.label.contains("sword") && !seen.is_here);
    assert_eq!(seen.command, Some(Verb::Go.on(place("tower"))));
    assert!(tile("stones", game.view()).label.contains("you are here"));
}

#[test]
fn the_forest_is_one_level_of_four_by_four() {
    let chart = Chart::of(Adventure::new(42).view());
    assert_eq!((chart.levels().len(), chart.columns), (1, 4));
    let lair = world()[place("lair")].cell;
    assert_eq!(chart.grid_area(lair), "1 / 4");
}

#[test]
fn commands_that_differ_in_one_noun_share_a_stem() {
    let commands = [
        Verb::Give.between(noun("bread"), noun("wolf")),
        Verb::Give.between(noun("honey"), noun("wolf")),
        Verb::Look.alone(),
    ];
    let groups = group(&commands, world());
    let stems = Vec::from_iter(groups.iter().map(|it| it.stem.as_deref()));
    assert_eq!(stems, [Some("give to wolf:"), None]);
    let chip = &groups[0].chips[1];
    assert_eq!((&*chip.label, &*chip.line), ("honey", "give honey to wolf"));
}

#[test]
fn an_ending_has_its_own_picture_and_a_bare_place_has_one_that_suits_any() {
    let dead = after(Adventure::new(42), TO_DEATH);
    assert!(
        matches!(pictures::of_scene(dead.view()), Picture::Named(id) if id.starts_with("ending-"))
    );
    let bare = story::World::load("place: Attic").unwrap();
    let game = Adventure::begin(bare.into(), 1, None);
    assert_eq!(
        pictures::of_scene(game.view()),
        Picture::Named("place-storybook".into())
    );
}

#[test]
fn a_grid_is_drawn_in_the_middle_of_a_square_with_a_path_for_each_colour() {
    let Picture::Grid(rows) = Picture::read("K. .r … ..") else {
        panic!("it is not a grid");
    };
    let (side, paths) = pictures::paths(&rows);
    let paths = Vec::from_iter(paths.iter().map(|it| it.1.as_str()));
    assert_eq!((side, paths), (4, vec!["M0 0h1v1h-1z", "M1 1h1v1h-1z"]));
}

#[test]
fn the_scene_shows_the_emoji_of_what_is_here_and_not_carried() {
    let story = "place: Cave\nthing: cake\npicture: 🎂\nperson: dragon\npicture: 🐉";
    let game = Adventure::begin(story::World::load(story).unwrap().into(), 1, None);
    assert_eq!(pictures::in_scene(game.view()).len(), 2);
    let game = after(game, &["take cake"]);
    assert_eq!(
        pictures::in_scene(game.view()),
        [Picture::Emoji("🐉".into())]
    );
}
