//! The end of a round: who won, and what to do next.

use std::time::Duration;

use anyhow::Result;
use twinwell_game::language::given_name;
use twinwell_game::learning::LADDER;
use twinwell_game::{Session, tr};

use super::Destination;
use super::confirm::{ConfirmScreen, Question};
use super::net_words;
use super::viewer::ViewerScreen;
use crate::client::hud::{Pen, ResultCard};
use crate::client::menu::{Activation, Menu, MenuLayout, MenuScreen, Page, Row, Value};
use crate::client::screen::{Context, Press, Screen, Transition};

/// The card comes in after this long, once the loser's stack has been seen to fall.
const CARD_DELAY: Duration = Duration::from_millis(1000);
const CARD_FADE: Duration = Duration::from_millis(200);

pub struct ResultScreen {
    menu: Menu,
    takes_keys: bool,
    /// The rival's place in the ladder, if the match is part of it.
    rung: Option<usize>,
}

#[derive(Clone)]
pub enum Action {
    NextRound,
    Watch,
    Review,
    Lobby,
    Go(Destination),
}

impl ResultScreen {
    pub fn new(rung: Option<usize>) -> Self {
        Self {
            menu: Menu::default(),
            takes_keys: false,
            rung,
        }
    }

    fn way_out(&self) -> Destination {
        match self.rung {
            Some(_) => Destination::Ladder,
            None => Destination::Title,
        }
    }

    /// The place in the ladder of a rival who has just been beaten.
    fn beaten_rung(&self, cx: &Context) -> Option<usize> {
        let winner = cx.match_view.as_ref()?.session.state().winner();
        self.rung.filter(|_| winner == Some(0))
    }
}

impl Screen for ResultScreen {
    fn name(&self) -> &'static str {
        if self.takes_keys {
            "the result, ready for a key"
        } else {
            "the result"
        }
    }

    fn dims_the_world(&self) -> bool {
        false
    }

    /// It closes when the next round begins, which over the network may be at the rival's word.
    fn update(&mut self, cx: &mut Context, _: Duration) -> Result<Transition> {
        if let Some(rung) = self.beaten_rung(cx) {
            cx.shared
                .gain(|progress| progress.beaten.extend([LADDER[rung].name.into()]));
        }
        let is_in_front = cx.is_in_front;
        let view = cx.match_view()?;
        self.takes_keys = !view.is_guarded();
        if view.session.goes_on_by_itself() && is_in_front {
            view.next_round()?;
        }
        Ok(if view.result_age().is_some() {
            Transition::Stay
        } else {
            Transition::Pop
        })
    }
}

impl MenuScreen for ResultScreen {
    type Action = Action;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, cx: &Context) -> Page<Action> {
        let mut rows = cx
            .match_view
            .as_ref()
            .map_or_else(Vec::new, |view| session_rows(&view.session));
        if let Some(rung) = self.beaten_rung(cx)
            && let Some(next) = LADDER.get(rung + 1)
        {
            let label = tr!("result-next-rung", name = given_name(next.name));
            rows.insert(0, Row::button(label, Action::Go(Destination::Rung(rung + 1))));
        }
        let label = if self.rung.is_some() {
            "result-ladder"
        } else {
            "result-title"
        };
        rows.push(Row::button(tr!(label), Action::Go(self.way_out())));
        Page {
            is_horizontal: true,
            ..Page::new("", rows)
        }
    }

    fn act(&mut self, cx: &mut Context, action: Action, _: Activation) -> Result<Transition> {
        match action {
            Action::NextRound => {
                cx.match_view()?.next_round()?;
                Ok(Transition::Stay)
            }
            Action::Watch => match &cx.match_view()?.last_round {
                Some(round) => Ok(Transition::push(ViewerScreen::new(round.replay.clone(), 0)?)),
                None => Ok(Transition::Stay),
            },
            Action::Review => {
                let view = cx.match_view()?;
                let player = view.session.setup().humans().first().copied().unwrap_or(0);
                match &view.last_round {
                    Some(round) => Ok(Transition::push(ViewerScreen::reviewing(
                        round.replay.clone(),
                        player,
                        0,
                    )?)),
                    None => Ok(Transition::Stay),
                }
            }
            Action::Lobby => {
                cx.match_view()?.session.enter_lobby();
                Ok(Transition::Stay)
            }
            Action::Go(destination) => Question::Leave(destination).ask_if_at_stake(cx),
        }
    }

    /// Keys that are still held or mashed from the round must not work the buttons. Esc does what the last button does.
    fn intercept(&mut self, cx: &mut Context, press: Press) -> Option<Transition> {
        let view = cx.match_view.as_mut()?;
        if press.is_repeat || view.session.absorbs_press() {
            return Some(Transition::Stay);
        }
        if !press.is_back_key() {
            return None;
        }
        // One key must not hang up on a rival who may want a rematch.
        if view.session.is_connected() {
            return Some(Transition::push(ConfirmScreen::new(Question::Leave(self.way_out()))));
        }
        let left = self.act(cx, Action::Go(self.way_out()), Activation::Enter);
        Some(left.unwrap_or_else(|error| {
            cx.shared.notices.warn(error);
            Transition::Stay
        }))
    }

    fn arrange(&self, cx: &Context, pen: &Pen) -> MenuLayout {
        let Some(view) = &cx.match_view else {
            return MenuLayout::Hidden;
        };
        let (Some(age), Some(round)) = (view.result_age(), &view.last_round) else {
            return MenuLayout::Hidden;
        };
        let card = ResultCard {
            round: view.session.state(),
            names: &round.replay.names(),
            score: view.session.score(),
            summaries: view.summaries(),
            best_sprint_ms: round.best_sprint_ms,
            bests: &round.bests,
            aid: view.session.aid(),
            connection: connection_in_words(&view.session),
        };
        let opacity = age.saturating_sub(CARD_DELAY).div_duration_f32(CARD_FADE);
        let buttons = card.draw(&pen.faded(opacity));
        if view.is_guarded() {
            MenuLayout::Hidden
        } else {
            MenuLayout::Buttons(buttons)
        }
    }
}

/// A button that has no use for now keeps its place.
fn session_rows(session: &Session) -> Vec<Row<Action>> {
    let [has_asked, _] = session.readiness();
    let next = if has_asked {
        Row::inert(tr!("result-waiting"), Value::None)
    } else if session.is_taken_over() {
        Row::button(tr!("puzzle-retry"), Action::NextRound)
    } else if session.wins().len() == 1 {
        Row::button(tr!("result-play-again"), Action::NextRound)
    } else if session.is_decided() {
        Row::button(tr!("result-rematch"), Action::NextRound)
    } else {
        Row::button(tr!("result-next-round"), Action::NextRound)
    };
    let mut rows = vec![next.enabled_if(session.net_error().is_none())];
    if session.ends_in_lobby() {
        rows.push(Row::button(tr!("lobby-title"), Action::Lobby).enabled_if(session.is_connected()));
    }
    // Once the next round is asked for, it could begin at any moment.
    rows.push(Row::button(tr!("result-watch"), Action::Watch).enabled_if(!has_asked));
    rows.push(Row::button(tr!("review-title"), Action::Review).enabled_if(!has_asked));
    rows
}

fn connection_in_words(session: &Session) -> Option<String> {
    let mut words = match (session.net_error(), session.readiness()) {
        (Some(error), _) => net_words::net_error(error),
        (None, [true, _]) => tr!("result-waiting-for-rival"),
        (None, [_, true]) => tr!("result-rival-is-ready"),
        (None, [false, false]) => return None,
    };
    if let Some(first_letter) = words.get_mut(..1) {
        first_letter.make_ascii_uppercase();
    }
    Some(words)
}
