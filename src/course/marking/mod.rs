//! Marking an assignment. Each check gives evidence, which is then judged, added up and reported.

pub mod assignment;
mod difference;
pub mod glsl;
pub mod report;

use image::RgbImage;
use serde::Serialize;

use self::assignment::Check;
use self::difference::Difference;

/// What a check found.
#[derive(Default)]
pub struct Evidence {
    pub yours: Option<RgbImage>,
    pub expected: Option<RgbImage>,
    /// What is wrong, if the check knows. Any complaint loses the check's marks.
    pub complaint: Option<String>,
    /// Something that was measured, and that earns no marks.
    pub note: Option<String>,
}

#[derive(Serialize)]
pub struct CheckResult {
    pub name: String,
    pub about: String,
    pub score: u32,
    pub out_of: u32,
    pub passed: bool,
    /// What looks wrong, or what was measured.
    pub feedback: String,
    #[serde(skip)]
    pub evidence: Evidence,
}

#[derive(Serialize)]
pub struct Marks {
    pub folder: String,
    /// `None` if the folder holds no assignment.
    pub assignment: Option<String>,
    pub score: u32,
    pub out_of: u32,
    pub seed: u64,
    pub checks: Vec<CheckResult>,
    /// What went wrong with the submission as a whole.
    pub problems: Vec<String>,
}

impl CheckResult {
    pub fn judge(check: &Check, evidence: Evidence) -> Self {
        let mut faults: Vec<String> = evidence.complaint.iter().cloned().collect();
        match (&evidence.yours, &evidence.expected) {
            (Some(yours), Some(expected)) => {
                faults.extend(Difference::between(yours, expected).map(|it| it.in_words()))
            }
            _ if faults.is_empty() => faults.push("There is no picture.".into()),
            _ => {}
        }
        let passed = faults.is_empty();
        faults.extend(evidence.note.clone());
        Self {
            name: check.name.clone(),
            about: check.about.clone(),
            score: if passed { check.marks } else { 0 },
            out_of: check.marks,
            passed,
            feedback: faults.join(" "),
            evidence,
        }
    }
}
