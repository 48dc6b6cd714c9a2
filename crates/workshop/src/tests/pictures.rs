//! Drawing, and giving something its picture.

use story::Picture;

use super::*;
use crate::canvas::Canvas;
use crate::outline::Outline;
use crate::pictures::{EMOJI, emoji, likeliest, set_picture, sitters};

fn grid(rows: &str) -> Picture {
    Picture::read(rows)
}

#[test]
fn a_picture_is_added_or_replaced_under_its_own_heading() {
    let story = text("place: Hall / thing: key / picture: coin / later: (won) spoon / place: Yard");
    let found = sitters(&story);
    let with = |line| {
        set_picture(
            &story,
            &found[likeliest(&found, line)],
            &Picture::read("oak"),
        )
        .applied_to(&story)
    };
    assert_eq!(with(1), story.replace("Hall", "Hall\npicture: oak"));
    assert_eq!(with(4), story.replace("coin", "oak"));
    assert_eq!(with(5), format!("{story}\npicture: oak"));
}

#[test]
fn a_drawing_comes_back_from_the_text_to_be_drawn_on_again() {
    let mut story = STARTER.to_owned();
    for index in 0..sitters(STARTER).len() {
        let mut canvas = Canvas::of(None);
        for colour in ['o', 'n'] {
            canvas.stroke((0, index), (11, 3), colour);
            story =
                set_picture(&story, &sitters(&story)[index], &canvas.picture()).applied_to(&story);
            assert_eq!(Canvas::of(sitters(&story)[index].picture.as_ref()), canvas);
        }
    }
    let outline = Outline::of(&story);
    assert_eq!(outline.notes, []);
    assert!(outline.places.iter().all(|it| it.figures.len() == 1));
    assert_eq!(finding(&story).value, "sound");
}

#[test]
fn a_stroke_leaves_no_gap_and_a_fill_stops_at_it() {
    let mut canvas = Canvas::of(Some(&grid(".... .... .... ....")));
    assert!(canvas.is_blank());
    canvas.stroke((3, 0), (0, 3), 'k');
    canvas.fill((0, 0), 'r');
    canvas.fill((0, 0), 'r');
    assert_eq!(canvas.picture(), grid("rrrk rrk. rk.. k..."));
    assert_eq!(
        [canvas.square_at(-0.5, 0.3), canvas.square_at(1.0, 7.0)],
        [(0, 1), (3, 3)]
    );
    assert_eq!(canvas.beside((0, 3), (-1, 1)), (0, 3));
}

#[test]
fn a_typed_grid_is_squared_as_a_story_shows_it() {
    assert_eq!(
        Canvas::of(Some(&grid("rz b r r"))).picture(),
        grid(".r.. .b.. .r.. .r..")
    );
    assert!(Canvas::of(Some(&grid(&"r ".repeat(40)))).is_blank());
}

#[test]
fn every_emoji_on_offer_is_one_and_words_are_not() {
    for offered in EMOJI.split(' ').chain([" 👩‍👩‍👧 "]) {
        assert_eq!(
            emoji(offered),
            Some(Picture::Emoji(offered.trim().to_owned()))
        );
    }
    assert_eq!(
        ["", "cat", "🐶🐱", ":)"].map(emoji),
        [None, None, None, None]
    );
}
