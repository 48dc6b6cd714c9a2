//! Things that have happened and stay happened.

use crate::forest::table::table;

table! {
    /// Something the player has brought about. The entry is its id in saves: never change one.
    pub enum Fact: &'static str {
        FreeLoafGiven => "free-loaf-given",
        DragonWoken => "dragon-woken",
        WolfWarned => "wolf-warned",
        /// The wolf guards the clapper no more, whichever of the next three ways did it.
        WolfCalmed => "wolf-calmed",
        WolfLulled => "wolf-lulled",
        WolfFed => "wolf-fed",
        WolfHealed => "wolf-healed",
        AppleHooked => "apple-hooked",
        HelmetHooked => "helmet-hooked",
        CrookBroken => "crook-broken",
        BeesFed => "bees-fed",
        ClapperHung => "clapper-hung",
        BellRung => "bell-rung",
        HelmetReturned => "helmet-returned",
        SpoonTraded => "spoon-traded",
        SpectaclesReturned => "spectacles-returned",
        TuneLearnt => "tune-learnt",
        StonesWoken => "stones-woken",
    }
}
