use super::options::{DateOption, Declare, GameFormatOption, PlayerOptions, Scope, SeedOption};
use super::sitting::Sitting;
use crate::diagnostic::Result;
use crate::jobs::Context;
use crate::jobs::play::GameSpec;
use crate::jobs::play::drill::DrillTheme;
use crate::jobs::play::scramble::ScrambleGameSpec;
use crate::scramble::Level;
use crate::words::Audience;

/// Unscramble words against the clock, through five levels, or learn a list
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordyard scramble play
  wordyard scramble play --daily
  wordyard scramble play --theme animals --level 3 --sound
  wordyard scramble play --drill --theme animals")]
pub struct Args {
    /// Play today's scramble, which is the same for everyone
    #[arg(long, conflicts_with_all = ["level", "theme", "seed", "online", "seconds"], scope = Scope::Command)]
    daily: bool,
    #[command(flatten)]
    date: DateOption,
    /// Learn the words of --theme, or of the theme you drilled last; misses come back on later days
    #[arg(
        long, conflicts_with_all = ["daily", "date", "level", "audience", "seed", "online", "seconds"],
        scope = Scope::Command
    )]
    drill: bool,
    /// The level to start at, from 3 letters at level 1 to 7 at level 5
    #[arg(long, value_name = "1-5", default_value = "1", scope = Scope::Command)]
    level: Level,
    /// Play a built-in or imported theme
    #[arg(long, value_name = "NAME", scope = Scope::Command)]
    theme: Option<String>,
    /// Who the theme's words are for [default: children]
    #[arg(long, ignore_case = true, scope = Scope::Command)]
    audience: Option<Audience>,
    #[command(flatten)]
    seed: SeedOption,
    /// Take words and definitions from Datamuse and Wiktionary
    #[arg(long, scope = Scope::Command)]
    online: bool,
    /// Practise with this long for every word; the game is not ranked
    #[arg(
        long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=3600),
        scope = Scope::Command
    )]
    seconds: Option<u32>,
    #[command(flatten)]
    player: PlayerOptions,
    #[command(flatten)]
    output: GameFormatOption,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let mut sitting = Sitting::new(context, &self.player, false);
        sitting.format = self.output.format;
        if self.drill {
            ensure!(
                self.player.player().server.is_none(),
                misuse!("drill_on_server", "a drill keeps its progress on this machine, and not on a server";
                    "leave out ", Server, ", and unset WORDYARD_SERVER")
            );
            let theme = self.theme.map_or(DrillTheme::Latest, DrillTheme::Named);
            return sitting.run(Some(GameSpec::Drill(theme)));
        }
        let daily = self.date.day(self.daily)?;
        let Self { level, theme, audience, online, seconds, .. } = self;
        let spec = ScrambleGameSpec { daily, level, theme, audience, seed: self.seed.seed, online, seconds };
        let player = self.player.player();
        ensure!(
            player.server.is_none() || (spec.seed.is_none() && !online && seconds.is_none()),
            misuse!("server_deals_scramble", "a server deals and times its own games";
                "leave out ", Seed, ", ", Online, " and ", Seconds)
        );
        sitting.run(Some(GameSpec::Scramble(spec)))
    }
}
