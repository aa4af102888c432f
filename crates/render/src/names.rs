//! The names by which a command line or a file chooses a setting.

/// A name that none of an enum's values has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{given:?} is not known; use one of {}", known.join(", "))]
pub struct UnknownName {
    given: String,
    known: Vec<&'static str>,
}

pub(crate) fn parse<T: Copy>(given: &str, all: &[T], name: fn(T) -> &'static str) -> Result<T, UnknownName> {
    let found = all
        .iter()
        .copied()
        .find(|&value| name(value).eq_ignore_ascii_case(given));
    found.ok_or_else(|| UnknownName {
        given: given.into(),
        known: all.iter().copied().map(name).collect(),
    })
}

/// Defines an enum whose variants are written `Variant = "name"`, with `ALL`, `name`, `Display` and `FromStr`.
macro_rules! named_enum {
    ($(#[$outer:meta])* pub enum $kind:ident { $($(#[$inner:meta])* $variant:ident = $name:literal,)+ }) => {
        $(#[$outer])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum $kind {
            $($(#[$inner])* $variant,)+
        }

        impl $kind {
            /// Every value, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// Its name in lower case with hyphens, which `FromStr` reads in any case.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        impl std::fmt::Display for $kind {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.pad(self.name())
            }
        }

        impl std::str::FromStr for $kind {
            type Err = crate::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                crate::names::parse(text, Self::ALL, Self::name)
            }
        }
    };
}
pub(crate) use named_enum;

#[cfg(test)]
mod tests {
    use crate::{DebugView, Quality};

    #[test]
    fn a_name_is_read_in_any_case_and_a_wrong_one_gets_the_list() {
        assert_eq!("Shadow-Map".parse(), Ok(DebugView::ShadowMap));
        let error = "ultra".parse::<Quality>().unwrap_err();
        assert_eq!(
            error.to_string(),
            "\"ultra\" is not known; use one of low, medium, high"
        );
    }
}
