//! The method: check every picture, then time the strategies in turns.

use std::time::Instant;

use anyhow::{Result, ensure};
use cpu_time::ProcessTime;
use image::RgbImage;
use indicatif::ProgressBar;

use super::arena::Arena;
use super::played::Played;
use super::results::{Conditions, Counts, Report, Row, Timing, VERSION};
use super::{Plan, SceneName, Subject, pictures};
use crate::client::replay_player::ReplayPlayer;
use crate::gl::{Counters, Gl, SimpleWindow, Target, Timer};
use crate::measure;
use crate::render::{Rebuilds, StrategyName};

const CHECKED_ANGLES: u32 = 3;
/// Without `--frames`, a repeat gets as many frames as fit in this time, within the range.
const REPEAT_MS: f64 = 500.0;
const FRAMES: std::ops::RangeInclusive<u32> = 2..=120;
/// With no sizes or strategies given, one that would take longer than this for a frame is left out.
const SLOWEST_FRAME_MS: f64 = 800.0;

/// Where the timed frames go.
pub enum Output {
    OffScreen(Gl),
    Window(Box<SimpleWindow>),
}

impl Output {
    pub fn gl(&self) -> &Gl {
        match self {
            Self::OffScreen(gl) => gl,
            Self::Window(window) => window.gl(),
        }
    }
}

/// One strategy at one size, while it is being measured.
struct PlayerInfo<D> {
    name: StrategyName,
    drawer: D,
    counts: Counts,
    picture: RgbImage,
    /// Wall, CPU and GPU milliseconds, for each frame of each repeat.
    times: [Vec<Vec<f64>>; 3],
    /// Summed over the timed frames.
    work: Counters,
    /// Those of the first frame, which also pays for first allocations.
    first_rebuilds: Rebuilds,
}

struct Runner<'a> {
    plan: &'a Plan,
    output: Output,
    gl: Gl,
    offscreen: Target,
    timer: Timer,
    bar: &'a ProgressBar,
    report: Report,
    pictures: Vec<RgbImage>,
}

/// Returns the report, and a picture for each of its rows.
pub fn run(plan: &Plan, output: Output, bar: &ProgressBar) -> Result<(Report, Vec<RgbImage>)> {
    let gl = output.gl().clone();
    plan.check_fits(gl.driver(), measure::available_bytes())?;
    let report = empty_report(plan, &output);
    let (offscreen, timer) = (Target::offscreen(&gl, plan.size, 0)?, Timer::new(&gl)?);
    let mut runner = Runner {
        plan,
        output,
        gl,
        offscreen,
        timer,
        bar,
        report,
        pictures: Vec::new(),
    };
    let steps_per_size = u64::from(plan.repeats + CHECKED_ANGLES);
    if let Some((replay, from_ms, quality)) = &plan.replay {
        bar.set_length(steps_per_size);
        runner.measure(
            Played {
                film: ReplayPlayer::new(replay.clone())?,
                from_ms: *from_ms,
                quality: *quality,
            },
            &plan.strategies,
        )?;
    } else {
        bar.set_length(steps_per_size * plan.cubes.len() as u64);
        for &cubes in &plan.cubes {
            let arena = Arena::new(plan, cubes);
            let strategies = runner.worth_running(arena.cubes());
            runner.measure(arena, &strategies)?;
        }
    }
    Ok((runner.report, runner.pictures))
}

impl Runner<'_> {
    /// The baseline always runs, since everything is measured against it.
    fn worth_running(&mut self, cubes: u64) -> Vec<StrategyName> {
        let mut strategies = self.plan.strategies.clone();
        strategies.retain(|&name| {
            let latest = self.report.results.iter().rfind(|row| row.strategy == name);
            let expected_ms = latest.map_or(0.0, |row| row.wall_ms.frames.median * cubes as f64 / row.cubes as f64);
            let too_slow = self.plan.may_leave_out && name != StrategyName::Cubes && expected_ms > SLOWEST_FRAME_MS;
            let excuse = || {
                format!(
                    "{name} at {cubes} cubes, which would take about {:.1} s a frame",
                    expected_ms / 1000.0
                )
            };
            self.report.left_out.extend(too_slow.then(excuse));
            !too_slow
        });
        strategies
    }

    fn measure<S: Subject>(&mut self, mut subject: S, strategies: &[StrategyName]) -> Result<()> {
        subject.rewind();
        let cubes = subject.cubes();
        ensure!(
            cubes > 0 || self.plan.scene == SceneName::Match,
            "the arena has no cubes; raise --fill or --cubes"
        );
        let others = strategies.iter().copied().filter(|&name| name != StrategyName::Cubes);
        let enter = |name| self.enter(&mut subject, name, cubes);
        let mut entrants = [StrategyName::Cubes]
            .into_iter()
            .chain(others)
            .map(enter)
            .collect::<Result<Vec<_>>>()?;
        self.check_pictures(&mut subject, &mut entrants, cubes)?;
        entrants.retain(|entrant| strategies.contains(&entrant.name));

        // Taking turns, and starting each round of turns one further on, spreads any drift of the machine over all.
        for repeat in 1..=self.plan.repeats {
            for entrant in &mut entrants {
                self.bar
                    .set_message(format!("{cubes} cubes: timing {}, repeat {repeat}", entrant.name));
                self.time(&mut subject, entrant)?;
            }
            entrants.rotate_left(1);
            self.bar.inc(1);
        }
        self.gl.check()?;
        entrants.sort_by_key(|entrant| strategies.iter().position(|&name| name == entrant.name));
        entrants
            .into_iter()
            .for_each(|entrant| self.add_row::<S>(entrant, cubes));
        Ok(())
    }

    /// Builds a strategy and draws one frame, which uploads every well and compiles the shaders.
    fn enter<S: Subject>(&self, subject: &mut S, name: StrategyName, cubes: u64) -> Result<PlayerInfo<S::Drawer>> {
        self.bar.set_message(format!("{cubes} cubes: building {name}"));
        let held_before = self.gl.counters().held_bytes;
        let mut drawer = subject.drawer(&self.gl, name)?;
        subject.rewind();
        subject.step(0, 1);
        subject.draw(&mut drawer, &self.offscreen)?;
        self.gl.finish();
        self.gl.check()?;
        let counts = Counts {
            held_bytes: self.gl.counters().held_bytes - held_before,
            ..Counts::default()
        };
        let (first_rebuilds, (picture, times, work)) = (S::rebuilds(&drawer), Default::default());
        Ok(PlayerInfo {
            name,
            drawer,
            counts,
            picture,
            times,
            work,
            first_rebuilds,
        })
    }

    /// The first entrant is the baseline. These frames are also the warm-up, and tell how many frames fit a repeat.
    fn check_pictures<S: Subject>(
        &mut self,
        subject: &mut S,
        entrants: &mut [PlayerInfo<S::Drawer>],
        cubes: u64,
    ) -> Result<()> {
        for angle in (0..CHECKED_ANGLES).rev() {
            subject.step(angle, CHECKED_ANGLES);
            subject.come_to_rest();
            let mut baseline = None;
            for entrant in entrants.iter_mut() {
                self.bar
                    .set_message(format!("{cubes} cubes: checking the picture of {}", entrant.name));
                let started = Instant::now();
                subject.draw(&mut entrant.drawer, &self.offscreen)?;
                self.gl.finish();
                let fitting = (REPEAT_MS / 1000.0 / started.elapsed().as_secs_f64()) as u32;
                // A replay changes as it plays, so there every strategy must draw the same frames.
                let fitting = if self.plan.scene == SceneName::Match {
                    *FRAMES.end()
                } else {
                    fitting
                };
                entrant.counts.frames = self
                    .plan
                    .frames
                    .unwrap_or(fitting.clamp(*FRAMES.start(), *FRAMES.end()));

                entrant.picture = self.offscreen.read()?;
                let differing = pictures::differing_pixels(
                    &entrant.picture,
                    baseline.get_or_insert_with(|| entrant.picture.clone()),
                );
                entrant.counts.differing_pixels = entrant.counts.differing_pixels.max(differing);
                let fault = pictures::fault(&entrant.picture, differing);
                self.report.failures.extend(
                    fault.map(|fault| format!("{} at {cubes} cubes, angle {}, {fault}", entrant.name, angle + 1)),
                );
            }
            self.bar.inc(1);
        }
        Ok(())
    }

    /// One repeat. Each frame is finished before the clocks stop.
    fn time<S: Subject>(&mut self, subject: &mut S, entrant: &mut PlayerInfo<S::Drawer>) -> Result<()> {
        subject.rewind();
        subject.catch_up(&mut entrant.drawer, &self.offscreen)?;
        self.gl.finish();
        entrant.times.iter_mut().for_each(|repeats| repeats.push(Vec::new()));
        for frame in 0..entrant.counts.frames {
            subject.step(frame, entrant.counts.frames);
            let back_buffer = self.back_buffer()?;
            let (before, wall, cpu) = (self.gl.counters(), Instant::now(), ProcessTime::try_now()?);
            self.timer
                .time(|| subject.draw(&mut entrant.drawer, back_buffer.as_ref().unwrap_or(&self.offscreen)))?;
            if let Output::Window(window) = &self.output {
                window.gl_window().swap()?;
            }
            self.gl.finish();
            let taken = [wall.elapsed(), cpu.try_elapsed()?, self.timer.elapsed()];
            for (repeats, time) in entrant.times.iter_mut().zip(taken) {
                repeats
                    .last_mut()
                    .into_iter()
                    .for_each(|repeat| repeat.push(time.as_secs_f64() * 1000.0));
            }
            let after = self.gl.counters();
            entrant.work.draw_calls += after.draw_calls - before.draw_calls;
            entrant.work.triangles += after.triangles - before.triangles;
            entrant.work.upload_bytes += after.upload_bytes - before.upload_bytes;
        }
        Ok(())
    }

    fn back_buffer(&mut self) -> Result<Option<Target>> {
        let Output::Window(window) = &mut self.output else {
            return Ok(None);
        };
        ensure!(window.poll().is_some(), "the window was closed");
        let window = window.gl_window();
        window.resize(window.window().inner_size());
        let target = window.back_buffer().filter(|target| target.size() == self.plan.size);
        ensure!(
            target.is_some(),
            "the window is not the size asked for; choose a --size that fits the screen, or leave out --window"
        );
        Ok(target)
    }

    fn add_row<S: Subject>(&mut self, entrant: PlayerInfo<S::Drawer>, cubes: u64) {
        let PlayerInfo {
            name,
            drawer,
            counts,
            picture,
            times,
            work,
            first_rebuilds,
        } = entrant;
        let frames = u64::from(counts.frames) * u64::from(self.plan.repeats);
        let mean = |total: u64| (total + frames / 2) / frames;
        let rebuilds = S::rebuilds(&drawer);
        let cover = pictures::covered_pixels(&picture) as f64 / f64::from(picture.width() * picture.height());
        let counts = Counts {
            draw_calls: mean(work.draw_calls),
            triangles: mean(work.triangles),
            upload_bytes: mean(work.upload_bytes),
            rebuild_ms: (rebuilds.time - first_rebuilds.time).as_secs_f64() * 1000.0
                / f64::from((rebuilds.count - first_rebuilds.count).max(1)),
            cover_percent: (self.plan.scene != SceneName::Match).then_some((cover * 1000.0).round() / 10.0),
            ..counts
        };
        let [wall_ms, cpu_ms, gpu_ms] = times.map(|repeats| Timing::of(&repeats));
        // llvmpipe's timer reads microseconds for a frame of any length, and a driver with no timer reads 0.
        let gpu_ms = Some(gpu_ms).filter(|gpu| !self.report.software && gpu.frames.median > 0.0);
        self.report.results.push(Row {
            scene: self.plan.scene,
            strategy: name,
            cubes,
            wall_ms,
            cpu_ms,
            gpu_ms,
            counts,
        });
        self.pictures.push(picture);
    }
}

fn empty_report(plan: &Plan, output: &Output) -> Report {
    let (driver, replay) = (output.gl().driver(), plan.replay.as_ref());
    let conditions = Conditions {
        twinwell: env!("CARGO_PKG_VERSION").into(),
        debug_build: cfg!(debug_assertions),
        gl_version: driver.version.clone(),
        processor: measure::processor(),
        threads: std::thread::available_parallelism().map_or(1, usize::from),
        size: plan.size,
        window: matches!(output, Output::Window(..)),
        seed: plan.seed,
        repeats: plan.repeats,
        fill_percent: replay.is_none().then_some(plan.fill_percent),
        churn_percent: (plan.scene == SceneName::Churn).then_some(plan.churn_percent),
        rules: replay.map(|(replay, ..)| replay.rules.name().into()),
        from_ms: replay.map(|&(_, from_ms, _)| from_ms),
        quality: replay.map(|(.., quality)| quality.name().into()),
    };
    let (results, left_out, failures, comparison) = Default::default();
    Report {
        version: VERSION,
        renderer: driver.renderer.clone(),
        software: driver.software,
        conditions,
        results,
        left_out,
        failures,
        comparison,
    }
}
