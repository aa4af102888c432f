//! A review in the replay viewer: its card, its marks in the well and on the seek bar, and the steps between its moves.

use glam::vec2;
use twinwell_game::language::given_name;
use twinwell_game::review::{Review, ReviewedMove};
use twinwell_game::tr;

use crate::client::card::{Button, Card, Tone};
use crate::client::hud::Pen;
use crate::client::hud::theme::{CARD, INK, ink};
use crate::client::replay_player::ReplayPlayer;
use crate::client::scene::palette::{DANGER, FRIENDLY, WARNING};
use crate::client::scene::{Hint, Rect};

/// The mistakes that are marked on the bar and stepped between, and those of them that stand out.
const MARKED: usize = 8;
const STANDING_OUT: usize = 3;
/// A click this many points from a mistake's mark means that mistake.
const MARK_REACH: f32 = 7.0;

pub struct ReviewPanel {
    pub player: usize,
    pieces: u32,
    review: Review,
    /// The places in the review of the marked mistakes, the greatest first.
    worst: Vec<usize>,
}

#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// To the next or the previous.
    Piece(isize),
    /// To the next lesser or the next greater.
    Mistake(isize),
    Try,
    OtherPlayer,
    Close,
}

impl ReviewPanel {
    pub fn new(player: usize, pieces: u32) -> Self {
        Self {
            player,
            pieces,
            review: Review::default(),
            worst: Vec::new(),
        }
    }

    pub fn add(&mut self, reviewed: ReviewedMove) {
        self.review.moves.push(reviewed);
        self.worst = self.review.worst(MARKED);
    }

    pub fn is_complete(&self) -> bool {
        self.review.moves.len() >= self.pieces as usize
    }

    /// The place in the review of the move that is being made at this moment.
    fn index_at(&self, now_ms: u32) -> Option<usize> {
        let begun = self.review.moves.partition_point(|reviewed| reviewed.seen_ms <= now_ms);
        begun
            .checked_sub(1)
            .filter(|&index| self.is_complete() || now_ms < self.review.moves[index].locked_ms)
    }

    pub fn move_at(&self, now_ms: u32) -> Option<&ReviewedMove> {
        Some(&self.review.moves[self.index_at(now_ms)?])
    }

    /// The start of the move that is a step away.
    pub fn piece_from(&self, now_ms: u32, step: isize) -> Option<u32> {
        let own_ms = self.move_at(now_ms).map_or(now_ms, |reviewed| reviewed.seen_ms);
        let mut starts = self.review.moves.iter().map(|reviewed| reviewed.seen_ms);
        if step > 0 {
            starts.find(|&ms| ms > own_ms)
        } else {
            starts.rfind(|&ms| ms < own_ms)
        }
    }

    /// The start of the mistake that is a step away in rank. From any other move, that of the greatest.
    pub fn mistake_from(&self, now_ms: u32, step: isize) -> Option<u32> {
        let rank = match self.rank_at(now_ms) {
            Some(rank) => (rank as isize + step).rem_euclid(self.worst.len() as isize) as usize,
            None => 0,
        };
        Some(self.review.moves[*self.worst.get(rank)?].seen_ms)
    }

    pub fn greatest_mistake_ms(&self) -> Option<u32> {
        Some(self.review.moves[*self.worst.first()?].seen_ms)
    }

    fn rank_at(&self, now_ms: u32) -> Option<usize> {
        let index = self.index_at(now_ms)?;
        self.worst.iter().position(|&marked| marked == index)
    }

    /// The moment that a click on the bar means. `ms_per_point` is the bar's scale.
    pub fn snap(&self, at_ms: u32, ms_per_point: f32) -> u32 {
        let marks = self.worst.iter().map(|&index| self.review.moves[index].seen_ms);
        let nearest = marks.min_by_key(|mark_ms| mark_ms.abs_diff(at_ms));
        match nearest {
            Some(mark_ms) if mark_ms.abs_diff(at_ms) as f32 <= MARK_REACH * ms_per_point => mark_ms,
            _ => self.move_at(at_ms).map_or(at_ms, |reviewed| reviewed.seen_ms),
        }
    }

    /// Shows the better placement until the piece locks, and in a pause the one that was played too.
    pub fn mark_the_well(&self, viewer: &mut ReplayPlayer) {
        let game = &viewer.state().games()[self.player];
        let reviewed = self
            .move_at(viewer.state().time_ms())
            .filter(|reviewed| game.pieces() < reviewed.number);
        let better = reviewed.and_then(|reviewed| reviewed.better);
        viewer.scene.hints[self.player] = better.map(|(better, _)| Hint {
            piece: better.piece,
            holds: false,
        });
        viewer.scene.played = reviewed.map(|reviewed| reviewed.played).filter(|_| viewer.is_paused());
    }

    /// Clears hang under the bar, longer for more lines, and mistakes stand over it.
    pub fn mark_the_bar(&self, pen: &Pen, bar: Rect, end_ms: u32) {
        let place = |at_ms: u32| {
            bar.centre()
                .with_x(bar.min.x + bar.size().x * at_ms as f32 / end_ms.max(1) as f32)
        };
        let clears = self.review.moves.iter().filter(|reviewed| reviewed.lines > 0);
        pen.blocks(clears.map(|reviewed| {
            let size = vec2(2.0, 1.5 + 2.0 * reviewed.lines.min(4) as f32);
            (
                Rect::new(place(reviewed.locked_ms) + vec2(-1.0, 3.0), size),
                ink(FRIENDLY),
            )
        }));
        for (rank, &index) in self.worst.iter().enumerate().rev() {
            let (radius, colour) = if rank < STANDING_OUT {
                (6.5, DANGER)
            } else {
                (4.5, WARNING)
            };
            let centre = place(self.review.moves[index].seen_ms) - vec2(0.0, 3.0 + radius);
            pen.diamond(centre, radius + 1.5, CARD);
            pen.diamond(centre, radius, ink(colour));
        }
        if let Some(latest) = self.review.moves.last().filter(|_| !self.is_complete()) {
            let edge = place(latest.locked_ms);
            pen.line([edge - vec2(0.0, 8.0), edge + vec2(0.0, 8.0)], 1.0, INK);
        }
    }

    pub fn card(&self, viewer: &ReplayPlayer) -> Card<Step> {
        let now_ms = viewer.state().time_ms();
        let name = given_name(&viewer.replay().players[self.player].name);
        let (title, tone, mut lines) = match self.move_at(now_ms) {
            Some(reviewed) => self.verdict(reviewed, now_ms, viewer.state().rules().is_flat()),
            None if self.is_complete() => (tr!("review-title"), Tone::Plain, vec![tr!("review-has-no-pieces")]),
            None => (tr!("review-title"), Tone::Plain, Vec::new()),
        };
        lines.push(if self.is_complete() {
            tr!(
                "review-totals",
                loss = format!("{:.2}", self.review.mean_loss()),
                presses = self.review.extra_presses()
            )
        } else {
            tr!("review-progress", done = self.review.moves.len(), count = self.pieces)
        });
        let mut last_row = vec![Button::new(tr!("review-try"), Step::Try)];
        if viewer.replay().players.len() == 2 {
            last_row.push(Button::new(tr!("review-other-player"), Step::OtherPlayer));
        }
        let steps = vec![
            Button::new(tr!("review-previous"), Step::Piece(-1)),
            Button::new(tr!("review-next"), Step::Piece(1)),
            Button::new(tr!("review-mistake"), Step::Mistake(1)),
            Button::new(tr!("review-close"), Step::Close),
        ];
        Card {
            label: tr!("review-of", name = name),
            title,
            text: lines.join("\n"),
            tone,
            keys: Vec::new(),
            buttons: vec![steps, last_row],
        }
    }

    /// A title, a tone, and lines of text.
    fn verdict(&self, reviewed: &ReviewedMove, now_ms: u32, is_flat: bool) -> (String, Tone, Vec<String>) {
        let title = match self.rank_at(now_ms) {
            Some(rank) => tr!("review-ranked-piece", number = reviewed.number, rank = rank + 1),
            None => tr!("review-piece", number = reviewed.number, count = self.pieces),
        };
        let mut lines = Vec::new();
        let tone = match reviewed.reason_in_words(is_flat).zip(reviewed.better) {
            Some((reason, (better, _))) => {
                lines.push(tr!(
                    "review-lost",
                    reason = reason,
                    loss = format!("{:.1}", reviewed.loss)
                ));
                let piece = better.piece.kind().letter().to_string();
                lines.push(tr!(
                    if better.holds {
                        "review-better-with-hold"
                    } else {
                        "review-better"
                    },
                    piece = piece
                ));
                if reviewed.is_mistake() {
                    Tone::Setback
                } else {
                    Tone::Plain
                }
            }
            None => {
                lines.push(tr!("review-is-good"));
                Tone::Success
            }
        };
        if reviewed.extra_presses > 0 {
            lines.push(tr!("finesse-count", count = reviewed.extra_presses));
        }
        (title, tone, lines)
    }
}
