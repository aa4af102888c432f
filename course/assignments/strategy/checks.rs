//! The checks of `strategy`: the benchmark draws, compares and times the answer beside `cubes`.

use twinwell_bench::{Arena, ArenaSettings, Benchmark, Candidate, Pattern, Plan};
use twinwell_render::StrategyName;

use super::answer::Answer;
use super::evidence::{Evidence, Examiner, Result};

/// Runs them all.
pub fn run(examiner: &Examiner) -> Result<()> {
    let arena = |cubes: u64, fill_percent: f64| {
        let mut settings = ArenaSettings::new(cubes);
        settings.fill_percent = fill_percent;
        settings.pattern = Pattern::Random;
        settings.seed = examiner.seed;
        settings
    };
    let mut churn = arena(5600, 88.0);
    churn.churn_percent = Some(100.0);
    churn.churn_cubes = 400;

    examiner.check("picture", || examine(examiner, arena(1600, 100.0), 100))?;
    examiner.check("sparse", || examine(examiner, arena(240, 15.0), 100))?;
    examiner.check("buried", || examine(examiner, arena(1600, 100.0), 50))?;
    examiner.check("hidden-faces", || examine(examiner, arena(5600, 88.0), 30))?;
    examiner.check("churn", || examine(examiner, churn, 30))
}

fn examine(examiner: &Examiner, arena: ArenaSettings, most_percent: u64) -> Result<Evidence> {
    let mut plan = Plan::default();
    plan.size = [320, 180];
    plan.frames = Some(1);
    plan.repeats = 4;
    plan.most_laps = 1;
    let mut benchmark = Benchmark::new(&examiner.gl, plan)?;
    let candidates = [Candidate::from(StrategyName::Cubes), Candidate::of::<Answer>("answer")];
    benchmark.measure(&mut Arena::new(arena)?, &candidates)?;
    let report = benchmark.finish();
    let [cubes, answer] = &report.results[..] else {
        let reasons: Vec<&str> = report.ruled_out.iter().map(|it| it.reason.as_str()).collect();
        return Err(format!("It could not draw the scene. {}", reasons.join(" ")).into());
    };

    let [sent, all] = [answer, cubes].map(|row| row.counts.triangles);
    let mut complaint = report
        .failures
        .first()
        .map(|failure| format!("The picture check failed: {failure}"));
    if complaint.is_none() && 100 * sent > most_percent * all {
        complaint = Some(format!("That is more than {most_percent}% of the triangles."));
    }
    let [yours_ms, cubes_ms] = [answer, cubes].map(|row| report.clock().of(row).median);
    Ok(Evidence {
        yours: answer.picture.clone().ok_or("It gave no picture.")?,
        expected: cubes.picture.clone().ok_or("`cubes` gave no picture.")?,
        complaint,
        note: Some(format!(
            "It drew {sent} triangles in {yours_ms:.1} ms, and `cubes` {all} in {cubes_ms:.1} ms."
        )),
    })
}
