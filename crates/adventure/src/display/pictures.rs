//! Which drawing stands for what.

use engine::View;
use engine::state::Phase;
use story::Object;

/// The id of an object's picture, or of one that suits any.
pub fn of_object(object: Object, view: View) -> String {
    let name = view.words(&view.world[object].picture);
    format!("thing-{}", name.unwrap_or("parcel"))
}

/// The id of the ending's picture, or else the place's, or else one that suits any story.
pub fn of_scene(view: View) -> String {
    let world = view.world;
    let ending = match view.phase {
        Phase::Won => view.words(&world.victory.picture),
        Phase::Lost => view.words(&world.defeat.picture),
        _ => None,
    };
    match (ending, view.words(&world[view.place].picture)) {
        (Some(ending), _) => format!("ending-{ending}"),
        (_, Some(place)) => format!("place-{place}"),
        _ => "place-storybook".to_owned(),
    }
}
