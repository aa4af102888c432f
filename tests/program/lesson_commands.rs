//! Every command in the course is run, page by page, as a student would type it.

use std::fs;

use crate::book::{lessons_folder, pages};
use crate::desktop::Desktop;
use crate::sandbox::{Sandbox, wait_until};

/// `course.rs` runs these, and looks at their windows.
const EXAMPLES: [&str; 3] = ["one_cube", "lit_cube", "instanced_well"];

fn commands(page: &str) -> Vec<&str> {
    let blocks = page.split("```sh\n").skip(1);
    blocks
        .flat_map(|block| block.split("```").next().unwrap().lines())
        .collect()
}

fn opens_the_game(command: &str) -> bool {
    command.starts_with("twinwell play") || command.starts_with("twinwell replay")
}

fn copy_the_files_that_lessons_name(sandbox: &Sandbox) {
    for file in ["stack.json", "models/pyramid.obj"] {
        sandbox.write(
            &format!("course/{file}"),
            fs::read(lessons_folder().join("..").join(file)).unwrap(),
        );
    }
}

#[test]
#[ignore = "needs OpenGL; scripts/test runs it"]
fn every_command_runs_with_a_picture_in_place_of_the_studios_window() {
    let mut count = 0;
    for (name, page) in pages() {
        let sandbox = Sandbox::new();
        copy_the_files_that_lessons_name(&sandbox);
        for command in commands(&page).into_iter().filter(|command| !opens_the_game(command)) {
            if let Some(example) = command.strip_prefix("cargo run --release --example ") {
                assert!(EXAMPLES.contains(&example), "{name}: {command}");
                continue;
            }
            let call = command.strip_prefix("twinwell ").expect(command);
            let (call, saved_as) = call.split_once(" > ").unwrap_or((call, "printed.txt"));
            let is_in_the_studio = call.starts_with("course open") || call.starts_with("course diagnose");
            let more = if is_in_the_studio && !call.contains(" -o ") && !call.contains("--answer") {
                "--size 96x60 -o picture.png"
            } else if call.starts_with("bench") {
                "--frames 1 --repeats 2"
            } else {
                ""
            };
            sandbox.write(saved_as, sandbox.run(&format!("{call} {more}")));
            count += 1;
        }
    }
    assert!(count > 45, "{count}");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool; scripts/test runs it"]
fn every_command_that_opens_the_game_has_the_inspector_on_f5() {
    let desktop = Desktop::new();
    copy_the_files_that_lessons_name(&desktop.sandbox);
    let pages = pages();
    let mut calls: Vec<&str> = pages.iter().flat_map(|(_, page)| commands(page)).collect();
    calls.retain(|command| opens_the_game(command));
    calls.sort_unstable();
    calls.dedup();
    assert_eq!(calls.len(), 3);
    for call in calls {
        let game = desktop.start(call.strip_prefix("twinwell ").unwrap());
        wait_until("it has drawn", || {
            desktop.screenshot(640, 360).pixels().any(|pixel| pixel.0 != [0; 3])
        });
        desktop.xdotool("key F5");
        game.reach("the inspector");
        game.close();
    }
}
