//! The languages that the game speaks, and which of them is in use.
//!
//! Every text that a player sees is a [Fluent](https://projectfluent.org) message in `locales`, which [`tr!`](crate::tr)
//! looks up.

mod messages;
mod names;
mod outline;

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering};

pub use self::messages::translate;
pub use self::names::{given_name, graphics_name, mode_name, rules_name};
pub use self::outline::rules_outline;
pub use fluent_bundle::FluentValue;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    /// Simplified, and translated by a model.
    Chinese,
}

thread_local! {
    static OF_THIS_THREAD: Cell<Option<Language>> = const { Cell::new(None) };
}

/// An index into `Language::ALL`.
static OF_OTHER_THREADS: AtomicUsize = AtomicUsize::new(0);

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// Its BCP 47 tag, which names its folder of messages, and is its spelling in `config.toml`.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }

    /// The first that the game speaks of a system's locales, such as `zh-Hans-CN`. They come most wanted first.
    pub fn first_spoken(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        for locale in locales {
            let code = locale.as_ref().split(['-', '_', '.']).next().unwrap_or_default();
            match code.to_ascii_lowercase().as_str() {
                "zh" => return Self::Chinese,
                "en" | "c" | "posix" => return Self::English,
                _ => {}
            }
        }
        Self::English
    }

    /// The one that [`tr!`](crate::tr) gives on this thread.
    pub fn current() -> Self {
        let of_other_threads = Self::ALL[OF_OTHER_THREADS.load(Ordering::Relaxed)];
        OF_THIS_THREAD.get().unwrap_or(of_other_threads)
    }

    /// Other threads keep theirs, so tests can run side by side in different languages.
    pub fn use_on_this_thread(self) {
        OF_THIS_THREAD.set(Some(self));
    }

    /// For the threads that have chosen none, such as the one that saves files. Only a platform calls this.
    pub fn use_on_other_threads(self) {
        OF_OTHER_THREADS.store(self as usize, Ordering::Relaxed);
    }
}

/// A message in the current language, as a `String`: `tr!("hud-hold")`, or `tr!("holes", count = 2)`.
///
/// A variable is a number or a text. The id can be any `&str`.
#[macro_export]
macro_rules! tr {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::language::translate($id, [$((stringify!($name), $crate::language::FluentValue::from($value))),*])
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_of_the_systems_languages_that_the_game_speaks_is_taken() {
        for (locales, expected) in [
            (&["zh-CN"][..], Language::Chinese),
            (&["zh_CN.UTF-8"], Language::Chinese),
            (&["de-DE", "zh-Hans-SG", "en"], Language::Chinese),
            (&["en-GB", "zh-CN"], Language::English),
            (&["C", "zh-CN"], Language::English),
            (&["zha", ""], Language::English),
            (&[], Language::English),
        ] {
            assert_eq!(Language::first_spoken(locales), expected, "{locales:?}");
        }
    }

    #[test]
    fn each_thread_has_its_own_language() {
        Language::Chinese.use_on_this_thread();
        let elsewhere = std::thread::spawn(|| tr!("value-off")).join().unwrap();
        assert_eq!([tr!("value-off"), elsewhere], ["关", "off"]);
    }

    #[test]
    fn a_variable_is_set_as_plain_text_with_no_marks_around_it() {
        assert_eq!(tr!("seat-bot", name = "{ $x }"), "{ $x } bot");
    }
}
