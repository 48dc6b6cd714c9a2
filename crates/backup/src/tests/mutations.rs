//! No mutated backup or storage can panic, when it is read or in the play that follows.

use adventure::testing::mutation::{dice, mutate_bytes, mutate_json, play_on};
use base::dice::Dice;

use super::*;

#[test]
fn a_mutated_backup_is_refused_or_plays_on() {
    let other = busy();
    keep(&mut other.tab(), FOREST, &random_play(9, 40));
    let [current, donor] = [busy(), other].map(|memory| exported(&memory));
    let old = ["v2", "v2-in-use"].map(|it| fixture(&format!("{it}/backup.json")));
    for (original, donor) in [(&current, &donor), (&old[0], &old[1])] {
        let [whole, donor] = [original, donor].map(|it| serde_json::from_str::<Value>(it).unwrap());
        let mut accepted = 0;
        for seed in 0..200 {
            let (dice, mut mutant) = (&mut dice(seed), whole.clone());
            mutate_json(&mut mutant, &donor, dice);
            for file in [
                mutant.to_string().into_bytes(),
                mutate_bytes(original, dice),
            ] {
                if read(&file).is_ok() {
                    accepted += 1;
                    play_on(Tab::open(&imported(&file)).game().clone(), seed, 5);
                }
            }
        }
        assert!((40..360).contains(&accepted), "{accepted} were accepted");
    }
}

#[test]
fn mutated_storage_is_played_or_else_left_untouched() {
    for original in [busy(), fixtures::in_use()] {
        let mut refused = 0;
        for seed in 0..125 {
            let (dice, mut entries) = (&mut dice(seed), original.entries());
            let index = dice.index(entries.len());
            let text = entries.values_mut().nth(index).unwrap();
            *text = String::from_utf8_lossy(&mutate_bytes(text, dice)).into();
            let memory = Memory::with(entries);
            let mut tab = Tab::open(&memory);
            play_on(tab.game().clone(), seed, 5);

            open_all(&mut tab.store);
            let unreadable = tab
                .store
                .errors()
                .map(|(key, _)| (key.clone(), tab.store.raw(key)));
            let unreadable = Vec::from_iter(unreadable);
            refused += unreadable.len();
            tab.play(&["north", "save", "restart", "yes"]);
            keep_warrior(&mut tab.store, "Bran");
            tab.store.put(&Settings::key(), Settings::default());
            drafts::add(&mut tab.store, "new".into(), now());
            for (key, text) in unreadable {
                assert_eq!(tab.store.raw(&key), text);
            }
            assert!(read(exported(&memory)).is_ok(), "seed {seed}");
        }
        assert!((15..120).contains(&refused), "{refused} were refused");
    }
}
