use super::layers::Layers;
use super::options::{DateOption, Declare, GameFormatOption, PlayerOptions, Scope, WheelOptions};
use super::sitting::Sitting;
use crate::calendar::Day;
use crate::diagnostic::Result;
use crate::jobs::Context;
use crate::jobs::play::GameSpec;
use crate::jobs::play::wheel::{NewWheel, WheelChoice, WheelGameSpec};

/// Find the words in a wheel, with no clock; with no wheel chosen, your unfinished one goes on
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordyard wheel play
  wordyard wheel play --daily
  wordyard wheel play --theme ocean --difficulty easy
  wordyard wheel play wheels.json")]
pub struct Args {
    /// The ID of a wheel that was played here, or a file of wheels; - is standard input
    #[arg(value_name = "ID|FILE", conflicts_with = "daily", scope = Scope::ExistingPuzzle)]
    saved: Option<String>,
    /// Play today's wheel, which is the same for everyone
    #[arg(long, help_heading = "Game", scope = Scope::ExistingPuzzle)]
    daily: bool,
    #[command(flatten, next_help_heading = "Game")]
    date: DateOption,
    /// Play a new wheel, even if you have an unfinished one
    #[arg(long, conflicts_with_all = ["saved", "daily"], help_heading = "Game", scope = Scope::Command)]
    new: bool,
    /// Begin an unfinished wheel again, as practice, instead of resuming it
    #[arg(long, help_heading = "Game", scope = Scope::Command)]
    restart: bool,
    #[command(flatten)]
    wheel: WheelOptions,
    #[command(flatten)]
    player: PlayerOptions,
    #[command(flatten)]
    output: GameFormatOption,
}

impl Args {
    pub fn run(self, context: &Context, layers: &Layers) -> Result<()> {
        let is_on_server = self.player.player().server.is_some();
        let wheel = self.choice(layers, is_on_server)?;
        let mut sitting = Sitting::new(context, &self.player, false);
        sitting.format = self.output.format;
        if self.saved.as_deref() == Some("-")
            || self.wheel.words_file.as_ref().is_some_and(|path| path == "-")
        {
            sitting.take_moves_from_terminal()?;
        }
        // A server deals another wheel only in place of the unfinished one.
        let restart = self.restart || (self.new && is_on_server);
        sitting.run(Some(GameSpec::Wheel(WheelGameSpec { wheel, restart })))
    }

    fn choice(&self, layers: &Layers, is_on_server: bool) -> Result<WheelChoice> {
        // Those in the file of defaults shape a new wheel, but do not ask for one.
        let names = layers.command_line.iter().map(|setting| &setting.name);
        let typed = Vec::from_iter(names.filter(|name| layers.puzzle_options.contains(name)));
        let day = self.date.day(self.daily)?;
        if let Some(existing) = self.saved.clone().map(WheelChoice::Saved).or(day.map(WheelChoice::Daily)) {
            ensure!(
                typed.is_empty(),
                misuse!(
                    "options_with_saved_wheel",
                    "wheel options make a new wheel, so they do not go with an ID, a file or --daily"
                )
            );
            return Ok(existing);
        }
        if let Some(name) = typed.iter().find(|name| is_on_server && name.as_str() != "difficulty") {
            bail!(
                misuse!("server_deals_wheel", "a server deals its own wheels, so --{name} does not apply"; "leave it out")
            );
        }
        let new = Box::new(NewWheel {
            words: self.wheel.choice(&[])?,
            difficulty: self.wheel.difficulty.first().copied().unwrap_or_default(),
            seed: self.wheel.seed.seed.clone(),
        });
        Ok(if self.new || !typed.is_empty() {
            WheelChoice::New(new)
        } else if is_on_server {
            WheelChoice::Daily(Day::Today)
        } else {
            WheelChoice::LatestOr(new)
        })
    }
}
