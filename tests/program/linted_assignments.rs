//! The Rust assignments are built only when they are marked. This lets rustfmt and clippy see them.

#![allow(
    clippy::duplicate_mod,
    dead_code,
    reason = "each answer is linted with its own copy of the checks"
)]

#[path = "../.."]
mod camera_starter {
    #[path = "course/assignments/camera/starter/answer.rs"]
    mod answer;
    #[path = "course/assignments/camera/checks.rs"]
    mod checks;
    #[path = "course/assignments/harness/evidence.rs"]
    mod evidence;
}

#[path = "../.."]
mod camera_solution {
    #[path = "course/solutions/camera/answer.rs"]
    mod answer;
    #[path = "course/assignments/camera/checks.rs"]
    mod checks;
    #[path = "course/assignments/harness/evidence.rs"]
    mod evidence;
}

#[path = "../.."]
mod camera_other {
    #[path = "tests/answers/camera/answer.rs"]
    mod answer;
    #[path = "course/assignments/camera/checks.rs"]
    mod checks;
    #[path = "course/assignments/harness/evidence.rs"]
    mod evidence;
}

#[path = "../.."]
mod instancing_starter {
    #[path = "course/assignments/instancing/starter/answer.rs"]
    mod answer;
    #[path = "course/assignments/instancing/checks.rs"]
    mod checks;
    #[path = "course/assignments/harness/evidence.rs"]
    mod evidence;
}

#[path = "../.."]
mod instancing_solution {
    #[path = "course/solutions/instancing/answer.rs"]
    mod answer;
    #[path = "course/assignments/instancing/checks.rs"]
    mod checks;
    #[path = "course/assignments/harness/evidence.rs"]
    mod evidence;
}

#[path = "../.."]
mod instancing_other {
    #[path = "tests/answers/instancing/answer.rs"]
    mod answer;
    #[path = "course/assignments/instancing/checks.rs"]
    mod checks;
    #[path = "course/assignments/harness/evidence.rs"]
    mod evidence;
}

#[path = "../.."]
mod strategy_starter {
    #[path = "course/assignments/strategy/starter/answer.rs"]
    mod answer;
    #[path = "course/assignments/strategy/checks.rs"]
    mod checks;
    #[path = "course/assignments/harness/evidence.rs"]
    mod evidence;
}

#[path = "../.."]
mod strategy_solution {
    #[path = "course/solutions/strategy/answer.rs"]
    mod answer;
    #[path = "course/assignments/strategy/checks.rs"]
    mod checks;
    #[path = "course/assignments/harness/evidence.rs"]
    mod evidence;
}

#[path = "../.."]
mod strategy_other {
    #[path = "tests/answers/strategy/answer.rs"]
    mod answer;
    #[path = "course/assignments/strategy/checks.rs"]
    mod checks;
    #[path = "course/assignments/harness/evidence.rs"]
    mod evidence;
}
