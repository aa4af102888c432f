//! The most instances that each strategy can draw in a given time.

use serde::{Deserialize, Serialize};

use crate::candidate::check_names;
use crate::statistics::median;
use crate::trial::Trial;
use crate::{Benchmark, Candidate, Error, Scene};

const FIRST_CUBES: u64 = 1000;
/// A size is at most this many times the last, so that no frame is far over the budget.
const GREATEST_GROWTH: f64 = 8.0;
/// The search ends when a size that fits and one that does not are this close.
const CLOSE_ENOUGH: f64 = 1.05;
const MOST_PROBES: u32 = 24;
const ROUNDS_PER_PROBE: u32 = 5;

/// The most instances that one strategy drew within a frame time.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Budget {
    /// The scene's name.
    pub scene: String,
    /// The candidate's name.
    pub strategy: String,
    /// The time allowed for a finished frame, by the clock on the wall.
    pub budget_ms: f64,
    /// The most that fitted, to within 5%. It is 0 if the smallest scene did not.
    pub cubes: u64,
    /// Whether the search stopped at its limit, or the driver's, so that more might fit.
    pub is_limit: bool,
}

impl Benchmark<'_> {
    /// Finds the most instances, up to `most_cubes`, that each candidate draws in `budget_ms`, and adds that to
    /// [`Report::budgets`](crate::Report::budgets). The candidate is then checked and measured at that size.
    ///
    /// `make_scene` makes the scene with about so many instances, from 1 up.
    pub fn find_budgets<S: Scene>(
        &mut self,
        mut make_scene: impl FnMut(u64) -> Result<S, Error>,
        candidates: &[Candidate<S::Strategy>],
        budget_ms: f64,
        most_cubes: u64,
    ) -> Result<(), Error> {
        check_names(candidates, &S::baseline())?;
        if !(budget_ms > 0.0 && budget_ms.is_finite()) || most_cubes == 0 {
            return Err(Error::Invalid(format!(
                "the budget is {budget_ms} ms for up to {most_cubes} cubes; both must be above 0"
            )));
        }
        let smallest = make_scene(1)?;
        smallest.describe(&mut self.report.conditions);
        for candidate in candidates {
            let probe = |cubes| self.probe(&mut make_scene(cubes)?, candidate);
            let found = match search(budget_ms, most_cubes, probe) {
                Ok(found) => found,
                Err(error) => {
                    self.rule_out(&smallest, &candidate.name, error)?;
                    continue;
                }
            };
            let mut cubes = 0;
            if found.cubes > 0 {
                let mut scene = make_scene(found.cubes)?;
                cubes = scene.cubes();
                self.measure(&mut scene, std::slice::from_ref(candidate))?;
            }
            self.report.budgets.push(Budget {
                scene: smallest.name().into(),
                strategy: candidate.name.clone(),
                budget_ms,
                cubes,
                is_limit: found.is_limit,
            });
        }
        Ok(())
    }

    /// A quick median of a candidate's frames, in milliseconds.
    fn probe<S: Scene>(&mut self, scene: &mut S, candidate: &Candidate<S::Strategy>) -> Result<f64, Error> {
        self.notify(0, scene.cubes(), format!("trying {}", candidate.name));
        let mut trial = Trial::new(&self.context, scene, candidate)?;
        let first_clip = self.clip(scene, 0, ROUNDS_PER_PROBE);
        trial.warm_up(scene, &mut self.stopwatch, first_clip)?;
        let mut rounds_ms = Vec::new();
        for round in 0..ROUNDS_PER_PROBE {
            let clip = self.clip(scene, round, ROUNDS_PER_PROBE);
            rounds_ms.push(trial.time_turn(scene, &mut self.stopwatch, clip)?);
        }
        self.context.gl.check()?;
        Ok(median(&rounds_ms))
    }
}

#[derive(Debug, PartialEq)]
struct Found {
    cubes: u64,
    is_limit: bool,
}

/// Grows the size until a frame is too slow, and then halves the gap on a logarithmic scale.
fn search(budget_ms: f64, most: u64, mut frame_ms: impl FnMut(u64) -> Result<f64, Error>) -> Result<Found, Error> {
    let mut fitting = 0;
    let mut too_many = None;
    let mut is_limit = true;
    let mut cubes = FIRST_CUBES.min(most);
    for _ in 0..MOST_PROBES {
        let mut growth = 1.0;
        match frame_ms(cubes) {
            Ok(ms) if ms <= budget_ms => {
                fitting = cubes;
                growth = (1.2 * budget_ms / ms).clamp(1.5, GREATEST_GROWTH);
            }
            Ok(_) => {
                too_many = Some(cubes);
                is_limit = false;
            }
            Err(error) if error.rules_out() && fitting > 0 => too_many = Some(cubes),
            Err(error) => return Err(error),
        }
        cubes = match too_many {
            None => ((cubes as f64 * growth).ceil() as u64).min(most),
            Some(_) if fitting == 0 => 1,
            Some(too_many) if too_many as f64 <= fitting as f64 * CLOSE_ENOUGH => break,
            Some(too_many) => (fitting as f64 * too_many as f64).sqrt().round() as u64,
        };
        if cubes == fitting || Some(cubes) == too_many {
            break;
        }
    }
    Ok(Found {
        cubes: fitting,
        is_limit,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two milliseconds a frame, and one more for each thousand cubes.
    fn found(budget_ms: f64, most: u64) -> Found {
        search(budget_ms, most, |cubes| Ok(2.0 + cubes as f64 / 1000.0)).unwrap()
    }

    #[test]
    fn the_most_that_fit_are_found_to_within_a_twentieth() {
        for (budget_ms, most_that_fit) in [(2.0035, 3), (2.5, 500), (16.0, 14_000), (902.0, 900_000)] {
            let Found { cubes, is_limit } = found(budget_ms, u64::MAX);
            assert!(!is_limit && cubes <= most_that_fit, "{cubes}");
            assert!(cubes as f64 * 1.05 >= most_that_fit as f64, "{cubes}");
        }
    }

    #[test]
    fn a_budget_that_nothing_fits_and_one_that_everything_fits_are_told_apart() {
        assert_eq!((found(1.0, 5000).cubes, found(1.0, 5000).is_limit), (0, false));
        assert_eq!((found(99.0, 5000).cubes, found(99.0, 5000).is_limit), (5000, true));
    }

    #[test]
    fn a_size_that_the_driver_rules_out_is_a_limit() {
        let frame_ms = |cubes| match cubes {
            ..=20_000 => Ok(1.0),
            _ => Err(Error::TooLarge("too many".into())),
        };
        let Found { cubes, is_limit } = search(16.0, u64::MAX, frame_ms).unwrap();
        assert!(is_limit && (19_000..=20_000).contains(&cubes));
    }
}
