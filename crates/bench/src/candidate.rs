//! A strategy, with the name that its results go by.

use twinwell_render::{Strategy, StrategyFactory, StrategyName};

use crate::Error;

const LONGEST_NAME: usize = 40;

/// A strategy, with the name that its results go by.
///
/// `S` is the scene's [`Strategy`](crate::Scene::Strategy). A name has 1 to 40 printable characters, and is used once
/// in a list. [`Benchmark::measure`](crate::Benchmark::measure) checks that.
#[derive(Clone, Debug)]
pub struct Candidate<S = StrategyFactory> {
    pub(crate) name: String,
    pub(crate) strategy: S,
    /// `None` for a strategy of the user's own.
    pub(crate) built_in: Option<StrategyName>,
}

impl Candidate {
    /// A voxel strategy of your own.
    pub fn of<T: Strategy + 'static>(name: impl Into<String>) -> Self {
        Self::new(name, StrategyFactory::of::<T>())
    }
}

impl<S> Candidate<S> {
    /// A candidate for any scene. `strategy` is a technique's factory, or of a scene's own type for strategies.
    pub fn new(name: impl Into<String>, strategy: S) -> Self {
        Self {
            name: name.into(),
            strategy,
            built_in: None,
        }
    }

    /// The name that its results go by.
    pub fn name(&self) -> &str {
        &self.name
    }
}

impl<S: From<StrategyName>> Candidate<S> {
    /// Each of the renderer's voxel strategies. One that this build lacks is ruled out when it is measured.
    pub fn built_in() -> Vec<Self> {
        StrategyName::ALL.iter().copied().map(Self::from).collect()
    }
}

impl<S: From<StrategyName>> From<StrategyName> for Candidate<S> {
    fn from(name: StrategyName) -> Self {
        Self {
            name: name.to_string(),
            strategy: name.into(),
            built_in: Some(name),
        }
    }
}

/// Refuses a list whose results could not be told apart, from each other or from the baseline's.
pub(crate) fn check_names<S>(candidates: &[Candidate<S>], baseline: &Candidate<S>) -> Result<(), Error> {
    if candidates.is_empty() {
        return Err(Error::Invalid(
            "there are no strategies to measure; give at least one".into(),
        ));
    }
    for (index, candidate) in candidates.iter().enumerate() {
        let name = &candidate.name;
        check_name("strategy", name).map_err(Error::Invalid)?;
        let is_repeated = candidates[..index].iter().any(|earlier| earlier.name == *name);
        let poses_as_baseline = *name == baseline.name && candidate.built_in != baseline.built_in;
        if is_repeated || poses_as_baseline {
            return Err(Error::Invalid(format!("two strategies are named {name}; rename one")));
        }
    }
    Ok(())
}

/// Refuses a name that would not fit a table or a chart.
pub(crate) fn check_name(what: &str, name: &str) -> Result<(), String> {
    if (1..=LONGEST_NAME).contains(&name.chars().count()) && !name.contains(char::is_control) {
        return Ok(());
    }
    let start: String = name.chars().take(LONGEST_NAME + 1).collect();
    Err(format!(
        "a {what} is named {start:?}; use 1 to {LONGEST_NAME} printable characters"
    ))
}
