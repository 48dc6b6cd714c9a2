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

/// `None` for the page that index.html holds. assets/page/pages.js names the same parts.
pub fn screen_of(page: Page) -> Option<Download<Screen>> {
    Some(match page {
        Page::Home | Page::Unknown => return None,
        Page::Arena => in_part!(
            arena,
            Screen,
            Screen {
                page: || ArenaPage().into_any(),
                guide: || ArenaGuide().into_any()
            }
        ),
        Page::Gauntlet => in_part!(
            gauntlet,
            Screen,
            Screen {
                page: || GauntletPage().into_any(),
                guide: || GauntletGuide().into_any()
            }
        ),
        Page::Lab => in_part!(
            lab,
            Screen,
            Screen {
                page: || LabPage().into_any(),
                guide: || LabGuide().into_any()
            }
        ),
        Page::Story(_) => in_part!(
            adventure,
            Screen,
            Screen {
                page: || AdventurePage().into_any(),
                guide: || AdventureGuide().into_any()
            }
        ),
        Page::Shared(_) => in_part!(
            shared,
            Screen,
            Screen {
                page: || SharedPage().into_any(),
                guide: || AdventureGuide().into_any()
            }
        ),
        Page::Workshop => in_part!(
            workshop,
            Screen,
            Screen {
                page: || WorkshopPage().into_any(),
                guide: || ().into_any()
            }
        ),
    })
}
