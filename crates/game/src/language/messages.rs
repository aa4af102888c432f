//! The embedded Fluent files, and looking a message up in them.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};

use super::Language;

/// A folder for each language, with a file for each area of the game.
static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; Language::ALL.len()]> =
    LazyLock::new(|| Language::ALL.map(bundle));

/// What [`tr!`](crate::tr) calls. A wrong id or a missing variable stops a debug build, and so fails a test. A release
/// build shows the id or the variable's name.
pub fn translate<'a>(id: &str, variables: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>) -> String {
    let language = Language::current();
    let bundle = &BUNDLES[language as usize];
    let pattern = bundle.get_message(id).and_then(|message| message.value());
    debug_assert!(pattern.is_some(), "locales/{} has no message {id}", language.tag());
    let Some(pattern) = pattern else {
        return id.into();
    };
    let variables = FluentArgs::from_iter(variables);
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&variables), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    text.into_owned()
}

/// Whether there is a message with this id, and it is this text in English.
pub(super) fn is_english_for(id: &str, text: &str) -> bool {
    let bundle = &BUNDLES[Language::English as usize];
    let pattern = bundle.get_message(id).and_then(|message| message.value());
    pattern.is_some_and(|pattern| bundle.format_pattern(pattern, None, &mut Vec::new()) == text)
}

/// Every `.ftl` file of a language's folder.
fn bundle(language: Language) -> FluentBundle<FluentResource> {
    let tag = language.tag();
    let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("the tag is well formed")]);
    // The marks that isolate a variable's direction serve right-to-left scripts, and the fonts have no glyphs for them.
    bundle.set_use_isolating(false);
    let folder = LOCALES.get_dir(tag).expect("each language has a folder");
    for file in folder.files() {
        if file.path().extension().is_none_or(|extension| extension != "ftl") {
            continue;
        }
        let path = file.path().display();
        let text = String::from_utf8_lossy(file.contents()).into_owned();
        let resource = FluentResource::try_new(text).unwrap_or_else(|(_, errors)| panic!("{path}: {errors:?}"));
        if let Err(errors) = bundle.add_resource(resource) {
            panic!("{path}: {errors:?}");
        }
    }
    bundle
}
