//! Puts modules of wasm together in files.
//!
//! The splitter makes a module for every set of parts that share some code: over a hundred, most of
//! them tiny. A request costs a slow phone more than a little code that it has no use for.

use std::collections::BTreeSet;

use wasm_encoder::{CustomSection, Module};

/// What one more request costs, as a number of bytes before gzip.
const REQUEST_BYTES: usize = 4_000;
/// The parts that a first visit waits for, and how many times more their bytes count.
const URGENT: [&str; 4] = ["adventure", "arena", "battle", "form"];
const URGENCY: usize = 8;

/// A module of wasm or a stylesheet, after the name of its kind.
pub type Piece = (&'static str, Vec<u8>);

#[derive(Debug, Clone, PartialEq)]
pub struct Bundle {
    pub pieces: Vec<Piece>,
    /// Every part that needs any of the pieces.
    pub parts: BTreeSet<String>,
}

impl Bundle {
    /// An empty module with the pieces in its custom sections, where a browser can find them.
    pub fn to_wasm(&self) -> Vec<u8> {
        let mut holder = Module::new();
        for (kind, data) in &self.pieces {
            holder.section(&CustomSection {
                name: (*kind).into(),
                data: data.into(),
            });
        }
        holder.finish()
    }
}

/// Of downloading `bundles` as one file, to all the parts that need any of it.
fn cost(bundles: &[&Bundle]) -> usize {
    let parts: BTreeSet<&String> = bundles.iter().flat_map(|it| &it.parts).collect();
    let weight = |part: &String| match URGENT.contains(&part.as_str()) {
        true => URGENCY,
        false => 1,
    };
    let pieces = bundles.iter().flat_map(|it| &it.pieces);
    let bytes = REQUEST_BYTES + pieces.map(|it| it.1.len()).sum::<usize>();
    bytes * parts.into_iter().map(weight).sum::<usize>()
}

/// Joins the pair that saves most, until no pair saves anything.
pub fn join_small(mut bundles: Vec<Bundle>) -> Vec<Bundle> {
    loop {
        let pairs =
            (0..bundles.len()).flat_map(|later| (0..later).map(move |first| (first, later)));
        let saving = |(first, later): (usize, usize)| {
            let (a, b) = (&bundles[first], &bundles[later]);
            Some((
                (cost(&[a]) + cost(&[b])).checked_sub(cost(&[a, b]))?,
                first,
                later,
            ))
        };
        let Some((_, first, later)) = pairs.filter_map(saving).max() else {
            return bundles;
        };
        let Bundle { pieces, parts } = bundles.remove(later);
        bundles[first].pieces.extend(pieces);
        bundles[first].parts.extend(parts);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bundle(parts: &str, sizes: &[usize]) -> Bundle {
        Bundle {
            pieces: sizes
                .iter()
                .map(|size| ("module", vec![0; *size]))
                .collect(),
            parts: parts.split('.').map(String::from).collect(),
        }
    }

    #[test]
    fn a_small_module_rides_with_another_but_no_part_gets_anothers_bulk() {
        let (form, lab) = (
            bundle("form", &[20 * REQUEST_BYTES]),
            bundle("lab", &[20 * REQUEST_BYTES]),
        );
        let (both, tiny) = (
            bundle("form.lab", &[5 * REQUEST_BYTES]),
            bundle("form.lab.saves", &[9]),
        );
        let joined = join_small(vec![form.clone(), lab.clone(), both, tiny]);
        assert_eq!(
            joined,
            [form, lab, bundle("form.lab.saves", &[5 * REQUEST_BYTES, 9])]
        );
    }
}
