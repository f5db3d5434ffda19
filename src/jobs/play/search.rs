//! Sets up a word search.

use super::{Player, saved};
use crate::calendar::{Day, today};
use crate::diagnostic::{Diagnostic, Result};
use crate::dictionary;
use crate::entropy::fresh_seed;
use crate::id::PuzzleId;
use crate::jobs::words::{WordChoice, WordSource};
use crate::jobs::{Context, generate, reprint};
use crate::referee::{LocalReferee, Referee, unfinished_game};
use crate::scores::{SearchKind, SearchSetup, Setup};
use crate::search::game::{Finale, SearchGame, WordView};
use crate::search::{Crossing, Layout, Leftover, Puzzle, PuzzleSpec, Show};
use crate::service::{NewGame, RemoteReferee};
use crate::store::StoredGame;

pub struct SearchGameSpec {
    pub puzzle: PuzzleChoice,
    /// With none, a new game lists the words as its puzzle says, and a resumed one as before.
    pub show: Option<Show>,
    pub finale: Finale,
    /// Whether an unfinished game of the puzzle is begun again, instead of being resumed.
    pub restart: bool,
}

pub enum PuzzleChoice {
    Daily(SearchKind, Day),
    /// The ID of a saved puzzle, or the path of a puzzle file.
    Saved(String),
    New(Box<NewPuzzle>),
}

#[derive(Clone, Debug)]
pub struct NewPuzzle {
    pub spec: PuzzleSpec,
    /// Where the spec's words came from.
    pub words: WordChoice,
    /// Whether it gets a finale that the spec does not ask for, where there is room for one.
    pub adds_finale: bool,
}

impl NewPuzzle {
    /// Takes a new seed, and with it a new theme if the seed chose the last.
    pub(super) fn redraw(&mut self, context: &Context) -> Result<()> {
        self.spec.seed = fresh_seed()?;
        // A pipe cannot be read twice.
        if !matches!(&self.words.source, WordSource::Given { file: Some(file), .. } if file == "-") {
            self.spec.words = self.words.load(context, &self.spec.seed)?;
        }
        Ok(())
    }
}

/// Begins the game, or resumes the player's unfinished one.
pub fn start(
    context: &Context,
    player: &Player,
    spec: &SearchGameSpec,
) -> Result<Box<dyn Referee<SearchGame>>> {
    let referee = open_referee(context, player, spec)?;
    let view = &referee.turn().view;
    let is_blank = |word: &WordView| word.text.is_none() && word.clue.as_deref() == Some("");
    ensure!(!view.words.iter().any(is_blank), picture_in_terminal());
    if let Some(credit) = &referee.turn().view.clue_credit {
        context.notice(format!("Source of the clues: {credit}"));
    }
    Ok(referee)
}

fn picture_in_terminal() -> Diagnostic {
    failure!("picture_in_terminal", "a terminal can show an emoji, but not a picture from a file";
        "play it in a browser, or choose another ", Show)
}

fn open_referee(
    context: &Context,
    player: &Player,
    spec: &SearchGameSpec,
) -> Result<Box<dyn Referee<SearchGame>>> {
    let SearchGameSpec { show, finale, restart, .. } = *spec;
    if let Some(client) = &player.server {
        let (layout, date) = match spec.puzzle {
            PuzzleChoice::Daily(kind, day) => {
                ((kind == SearchKind::Winding).then_some(Layout::Winding), day.named())
            }
            PuzzleChoice::Saved(_) | PuzzleChoice::New(_) => (None, None),
        };
        let game = NewGame::Search {
            puzzle: id_on_server(context, player, &spec.puzzle)?,
            date,
            layout,
            show,
            finale,
            restart,
        };
        return Ok(Box::new(RemoteReferee::start(player.enter(context, client)?, &game)?));
    }
    let today = today();
    let puzzle = match &spec.puzzle {
        PuzzleChoice::Daily(kind, day) => dictionary::daily_puzzle(*kind, day.named().unwrap_or(today), "")?,
        PuzzleChoice::Saved(name) => saved::puzzle(context, player, name)?,
        PuzzleChoice::New(new) if new.adds_finale && finale == Finale::Play => {
            make_with_finale(context, &new.spec)?
        }
        PuzzleChoice::New(new) => make(context, new.spec.clone())?,
    };
    let mut setup = SearchSetup::new(&puzzle, show.unwrap_or(puzzle.usual_show()), finale);
    setup.practice_for = dictionary::date_of_daily(&puzzle).filter(|&date| date != today);
    puzzle.check_can_show(setup.show)?;
    let has_files = puzzle.answers().flat_map(|answer| &answer.word.picture).any(|it| it.emoji().is_none());
    ensure!(setup.show != Show::Pictures || !has_files, picture_in_terminal());
    let name = player.local_name()?;
    let store = context.store()?;
    store.save_puzzle(&puzzle)?;
    let player = store.local_player(&name)?;
    let unfinished =
        if restart { None } else { unfinished_game(&store, player, &Setup::Search(setup.clone()))? };
    if let Some(StoredGame { setup: Setup::Search(begun), .. }) = &unfinished {
        setup = begun.resumed(&puzzle, show, finale);
    }
    if let Some(date) = setup.practice_for.filter(|&date| date != today) {
        context.notice(dictionary::practice_notice(date));
    }
    let game = SearchGame::new(puzzle, setup.show, setup.finale);
    Ok(Box::new(LocalReferee::new(store, player, Setup::Search(setup), unfinished, game)?))
}

/// `None` asks for the server's daily puzzle.
fn id_on_server(context: &Context, player: &Player, choice: &PuzzleChoice) -> Result<Option<PuzzleId>> {
    match choice {
        PuzzleChoice::Daily(..) => Ok(None),
        PuzzleChoice::Saved(name) => match reprint::as_id(name) {
            Some(id) => Ok(Some(id)),
            None => Ok(Some(saved::puzzle(context, player, name)?.id())),
        },
        PuzzleChoice::New(_) => {
            bail!(failure!("server_plays_own_puzzles", "a server plays only its own puzzles"))
        }
    }
}

fn make(context: &Context, spec: PuzzleSpec) -> Result<Puzzle> {
    Ok(generate::generator(context, spec, 1)?.puzzle(1)?)
}

fn make_with_finale(context: &Context, spec: &PuzzleSpec) -> Result<Puzzle> {
    // A size that no saying suits rules the finale out, but not the game.
    if leaves_room_for_finale(spec)
        && let Ok(puzzle) = make(context, PuzzleSpec { leftover: Leftover::Finale, ..spec.clone() })
    {
        return Ok(puzzle);
    }
    make(context, spec.clone())
}

fn leaves_room_for_finale(spec: &PuzzleSpec) -> bool {
    let has_only_filler = matches!(spec.leftover, Leftover::Filler { .. }) && spec.secret_words().is_empty();
    let is_pinned = spec.size.is_some() && spec.words.pick.is_some();
    has_only_filler && !is_pinned && spec.crossing == Crossing::Allowed && spec.layout != Layout::Winding
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jobs::Scratch;
    use crate::words::{WordSpec, built_in};

    fn farm() -> PuzzleSpec {
        PuzzleSpec::new(WordSpec::new(built_in::theme("farm").unwrap()), "1")
    }

    #[test]
    fn a_new_puzzle_is_saved_with_a_finale_only_where_one_is_wanted_and_possible() {
        let uncrossed = PuzzleSpec { crossing: Crossing::Forbidden, ..farm() };
        let new = |spec, adds_finale| {
            PuzzleChoice::New(Box::new(NewPuzzle { spec, words: WordChoice::default(), adds_finale }))
        };
        let cases = [
            (new(farm(), true), Finale::Play, true),
            (new(farm(), true), Finale::Skip, false),
            (new(uncrossed, true), Finale::Play, false),
            (new(farm(), false), Finale::Play, false),
        ];
        for (puzzle, finale, has_message) in cases {
            let scratch = Scratch::new();
            let player = Player { name: "Otter".parse().ok(), server: None };
            let spec = SearchGameSpec { puzzle, show: None, finale, restart: false };
            let id = start(&scratch.context, &player, &spec).unwrap().turn().view.id;
            let saved = scratch.context.store().unwrap().puzzle(id).unwrap().unwrap();
            assert_eq!(saved.message().is_some(), has_message);
        }
    }
}
