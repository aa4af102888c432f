//! `twinwell review`.

use crate::sandbox::Sandbox;

#[test]
fn a_review_lists_every_piece_and_a_better_bot_loses_less() {
    for rules in ["modern", "deep"] {
        let sandbox = Sandbox::new();
        let state = sandbox.json(&format!(
            "sim --rules {rules} --mode marathon --p1 bot:beginner --p2 bot:normal --seed 3 --pieces 40 --record rounds --json"
        ));
        let file = sandbox.files_in("rounds").remove(0);
        let [beginner, normal] = [1, 2].map(|player| {
            let review = sandbox.json(&format!("review {file} --player {player} --json"));
            let moves = review["moves"].as_array().unwrap();
            assert_eq!(moves.len() as u64, state["players"][player - 1]["pieces"]);
            let mut sum = 0.0;
            for (number, reviewed) in (1..).zip(moves) {
                let loss = reviewed["loss"].as_f64().unwrap();
                assert_eq!(reviewed["piece"], number);
                assert!(
                    loss >= 0.0 && (loss > 0.0) == reviewed["better"].is_array(),
                    "{reviewed}"
                );
                // The same cells are better only when they are reached by a spin.
                if reviewed["better"] == reviewed["played"] {
                    assert!(reviewed["reason"].as_str().unwrap().contains("spin"), "{reviewed}");
                }
                sum += loss;
            }
            let mean = review["mean_loss"].as_f64().unwrap();
            assert!((mean - sum / moves.len() as f64).abs() < 1e-9);
            mean
        });
        assert!(beginner > normal, "{rules}: {beginner} and {normal}");
        assert!(
            sandbox
                .run(&format!("review {file}"))
                .starts_with("Beginner: pieces 40, mean loss")
        );
    }
}
