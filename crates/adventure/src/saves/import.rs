//! Decides which adventure and checkpoint of each story come first once a backup's have joined ours.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use base::order::Order;
use store::{Backup, Store};
use story::World;

use super::saved_game::SavedGame;
use super::shelf::Shelf;
use super::story_id::StoryId;
use crate::Summary;

/// An adventure or checkpoint from a backup that will come before the one that is here.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Handover {
    pub story: StoryId,
    pub is_checkpoint: bool,
    pub theirs: Summary,
    /// The one that becomes an earlier one, if it has been played.
    pub ours: Option<Summary>,
}

/// Orders the games in `backup` among ours. Its latest comes first, unless that is unplayed or does
/// not fit its story, as far as the `worlds` at hand can tell.
pub fn arrange_import(
    backup: &mut Backup,
    store: &Store,
    worlds: &BTreeMap<StoryId, Arc<World>>,
) -> Vec<Handover> {
    let mut groups: BTreeMap<(StoryId, bool), Vec<SavedGame>> = BTreeMap::new();
    backup.saves.retain(|(key, save)| {
        let Some((game, story)) = save.downcast::<SavedGame>().zip(StoryId::of_key(key)) else {
            return true;
        };
        let group = groups.entry((story, game.is_checkpoint)).or_default();
        group.push(game.clone());
        false
    });

    let mut handovers = Vec::new();
    for ((story, is_checkpoint), mut games) in groups {
        let shelf = Shelf(story);
        let ours = shelf.latest(store, is_checkpoint).map(|(_, game)| game);
        games.order_by(|game| game.used);
        let leader = games.pop_if(|game| {
            game.is_played() && (worlds.get(&story)).is_none_or(|it| game.play_in(it).is_ok())
        });
        if let Some(ours) = ours {
            games.retain(SavedGame::is_played);
            for game in &mut games {
                game.used = game.used.min(ours.used.saturating_sub(1));
            }
        }
        if let Some(mut leader) = leader {
            leader.used = shelf.next_use(store, leader.used);
            if ours.is_none_or(|ours| !ours.is_same_game(&leader)) {
                handovers.push(Handover {
                    story,
                    is_checkpoint,
                    theirs: leader.summary(),
                    ours: ours.filter(|it| it.is_played()).map(SavedGame::summary),
                });
            }
            games.push(leader);
        }
        let key = shelf.series().join(1);
        (backup.saves).extend(games.into_iter().map(|it| (key.clone(), Rc::new(it) as _)));
    }
    handovers
}
