//! The `table!` macro, which makes a new verb or message one entry in one list.

/// Declares an enum together with the data of each variant.
///
/// `table! { pub enum Pet: &'static str { Cat => "miaow", } }` gives `Pet::Cat`, the list `Pet::ALL`,
/// and `Pet::Cat.entry()`, which is `&"miaow"`.
#[macro_export]
macro_rules! table {
    (
        $(#[$enum_doc:meta])*
        pub enum $name:ident: $entry:ty {
            $($(#[$variant_doc:meta])* $variant:ident => $value:expr,)+
        }
    ) => {
        $(#[$enum_doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)+
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant,)+];

            pub fn entry(self) -> &'static $entry {
                static ENTRIES: &[$entry] = &[$($value,)+];
                &ENTRIES[self as usize]
            }
        }
    };
}
