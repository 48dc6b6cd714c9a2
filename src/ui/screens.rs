//! The pages that are downloaded apart from the frame.

use leptos::prelude::*;

use super::adventure::{AdventureGuide, AdventurePage, SharedPage};
use super::arena::{ArenaGuide, ArenaPage, GauntletGuide, GauntletPage, LabGuide, LabPage};
use super::route::Page;
use super::widgets::{Download, in_part};
use super::workshop::WorkshopPage;

#[derive(Clone, Copy)]
pub struct Screen {
    pub page: fn() -> AnyView,
    /// How to play.
    pub guide: fn() -> AnyView,
}

macro_rules! screen {
    ($part:ident, $page:expr, $guide:expr) => {
        in_part!(
            $part,
            Screen,
            Screen {
                page: || $page.into_any(),
                guide: || $guide.into_any(),
            }
        )
    };
}

/// `None` for the page that index.html holds. assets/page/pages.js names the same parts.
pub fn screen_of(page: Page) -> Option<Download<Screen>> {
    Some(match page {
        Page::Home | Page::Unknown => return None,
        Page::Arena => screen!(arena, ArenaPage(), ArenaGuide()),
        Page::Gauntlet => screen!(gauntlet, GauntletPage(), GauntletGuide()),
        Page::Lab => screen!(lab, LabPage(), LabGuide()),
        Page::Story(_) => screen!(adventure, AdventurePage(), AdventureGuide()),
        Page::Shared(_) => screen!(shared, SharedPage(), AdventureGuide()),
        Page::Workshop => screen!(workshop, WorkshopPage(), ()),
    })
}
