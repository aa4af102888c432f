//! The benchmark's results, as `twinwell compare` reads and reports them.

use twinwell_bench::Report;

const FIXTURES: [&str; 2] = [
    include_str!("../../tests/fixtures/v1/bench.json"),
    include_str!("../../tests/fixtures/bench-v2/bench.json"),
];

pub fn samples() -> Vec<Vec<u8>> {
    FIXTURES.map(Vec::from).into()
}

pub fn read(bytes: &[u8]) -> bool {
    let Ok(mut report) = Report::from_json(&String::from_utf8_lossy(bytes)) else {
        return false;
    };
    let mut other = Report::from_json(FIXTURES[1]).unwrap();
    other.compare_with(&report);
    report.compare_with(&report.clone());
    for compared in [report, other] {
        assert!(
            !compared.to_table().contains('\x1b'),
            "text from the file would command a terminal"
        );
        compared.to_files().unwrap();
        serde_json::to_string(&compared).unwrap();
    }
    true
}
