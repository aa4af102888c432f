//! What a result says of a round that has ended.

use twinwell_game::language::{given_name, mode_name, rules_name};
use twinwell_game::{Score, tr};
use twinwell_rules::{Game, Loss, Match, Mode};

use super::words;

pub struct Verdict {
    /// A small line over the headline, which says what has ended.
    pub label: String,
    pub headline: String,
    pub reason: String,
    /// Whether a whole match is won, or a sprint is run.
    pub is_triumph: bool,
}

impl Verdict {
    /// `score` has counted this round, unless it was cut short.
    pub fn of(round: &Match, names: &[String], score: &Score) -> Self {
        let names: Vec<String> = names.iter().map(|name| given_name(name)).collect();
        let winner = round.winner().filter(|_| round.is_over());
        let has_rounds = names.len() == 2 && score.wins_needed() > 1;
        let label = match winner {
            _ if !has_rounds => format!("{} · {}", rules_name(round.rules().name()), mode_name(round.mode())),
            Some(_) if score.is_decided() => tr!("result-match", needed = score.wins_needed()),
            _ => {
                let number = score.rounds() + usize::from(!round.is_over());
                tr!("result-round", number = number, needed = score.wins_needed())
            }
        };
        let headline = match winner {
            _ if !round.is_over() => tr!("result-stopped"),
            Some(_) if round.mode().is_race() && !(has_rounds && score.is_decided()) => {
                words::exact_time(round.time_ms())
            }
            Some(_) if names.len() == 1 => words::number(round.games()[0].score()),
            Some(winner) if !has_rounds => tr!("result-wins", name = &names[winner]),
            Some(winner) if score.is_decided() => tr!("result-wins-match", name = &names[winner]),
            Some(winner) => tr!("result-wins-round", name = &names[winner]),
            None if names.len() == 1 => tr!("result-game-over"),
            None => tr!("result-draw"),
        };
        Self {
            label,
            headline,
            reason: reason(round, &names),
            is_triumph: winner.is_some() && score.is_decided(),
        }
    }
}

fn reason(round: &Match, names: &[String]) -> String {
    let games = round.games();
    if !round.is_over() {
        return tr!("reason-stopped", time = words::time(round.time_ms()));
    }
    if round.mode() == Mode::Blitz && games.len() == 1 && games[0].has_finished() {
        return tr!("reason-time-is-up", time = words::time(round.time_ms()));
    }
    if let Some(first) = games
        .iter()
        .position(Game::has_finished)
        .filter(|_| round.mode().is_race())
    {
        let distance = words::lines(games[first].goal_lines(), round.rules());
        let time = words::exact_time(round.time_ms());
        return match round.winner() {
            Some(_) if games.len() == 1 => tr!("reason-distance", distance = distance),
            Some(_) => tr!("reason-first", name = &names[first], distance = distance, time = time),
            None => tr!("reason-both-finished", distance = distance, time = time),
        };
    }
    if let [first, second] = games {
        if matches!(round.mode(), Mode::Marathon | Mode::Blitz) {
            let [first, second] = [first, second].map(|game| words::number(game.score()));
            return tr!("reason-points", first = first, second = second);
        }
        if round.winner().is_none() {
            return tr!("reason-both-out");
        }
    }
    for (game, name) in games.iter().zip(names) {
        return match game.lost() {
            None => continue,
            Some(Loss::BlockOut) => tr!("reason-block-out", name = name),
            Some(Loss::LockOut) => tr!("reason-lock-out", name = name),
            Some(Loss::Forfeit) => tr!("reason-forfeit", name = name),
            Some(_) => tr!("reason-top-out", name = name),
        };
    }
    String::new()
}

#[cfg(test)]
mod tests {
    use twinwell_game::Replay;

    use super::*;

    #[test]
    fn a_match_won_reads_differently_from_a_round_won() {
        let full = format!("{:?}", ["....#....."; 21]);
        let json = format!(r#"{{"version": 1, "players": [{{"board": {full}}}, {{"name": "Right"}}]}}"#);
        let replay = Replay::from_json(&json).unwrap();
        let round = replay.begin().unwrap();
        let mut score = Score::new(2, 2);
        for (label, headline, is_triumph) in [
            ("Round 1 · first to 2", "Right wins the round", false),
            ("Match over · first to 2", "Right wins the match", true),
        ] {
            score.count(&round);
            let verdict = Verdict::of(&round, &replay.names(), &score);
            assert_eq!(
                (&*verdict.label, &*verdict.headline, verdict.is_triumph),
                (label, headline, is_triumph)
            );
            assert_eq!(verdict.reason, "Player 1 had no room for the next piece");
        }
    }
}
