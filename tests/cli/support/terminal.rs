//! A real pseudo-terminal of 80x24, and the screen that a person would see on it.

use std::io::{Read, Write};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use super::Home;
use super::home::EXECUTABLE;

/// Waits for something that must happen. The limit is only there to end a test that would hang.
#[track_caller]
pub fn eventually<T>(mut look: impl FnMut() -> Result<T, String>) -> T {
    let started = Instant::now();
    loop {
        match look() {
            Ok(found) => return found,
            Err(state) => assert!(started.elapsed() < Duration::from_secs(40), "{state}"),
        }
        thread::sleep(Duration::from_millis(5));
    }
}

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    /// The screen, and every byte that was sent to it.
    output: Arc<Mutex<(vt100::Parser, Vec<u8>)>>,
    reader: thread::JoinHandle<()>,
    settings_before: String,
}

impl Terminal {
    pub fn start(home: &Home, arguments: &str) -> Self {
        let mut command = CommandBuilder::new(EXECUTABLE);
        command.args(shlex::split(arguments).unwrap());
        Self::spawn(home, command)
    }

    /// Runs a script with job control. The program is its `$0`.
    pub fn in_shell(home: &Home, script: &str) -> Self {
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-mc", script, EXECUTABLE]);
        Self::spawn(home, command)
    }

    fn spawn(home: &Home, mut command: CommandBuilder) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let settings_before = format!("{:?}", pty.master.get_termios().unwrap());
        command.cwd(home.path(""));
        command.env_clear();
        command.env("TERM", "xterm-256color");
        home.environment.iter().for_each(|(name, value)| command.env(name, value));
        let child = pty.slave.spawn_command(command).unwrap();
        let output = Arc::new(Mutex::new((vt100::Parser::default(), Vec::new())));
        let (mut source, shared) = (pty.master.try_clone_reader().unwrap(), Arc::clone(&output));
        let reader = thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(length @ 1..) = source.read(&mut buffer) {
                let mut output = shared.lock().unwrap();
                output.0.process(&buffer[..length]);
                output.1.extend(&buffer[..length]);
            }
        });
        Self {
            keyboard: pty.master.take_writer().unwrap(),
            master: pty.master,
            child,
            output,
            reader,
            settings_before,
        }
    }

    pub fn screen(&self) -> vt100::Screen {
        self.output.lock().unwrap().0.screen().clone()
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn resize(&self, cols: u16, rows: u16) {
        self.output
            .lock()
            .unwrap()
            .0
            .screen_mut()
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.child.process_id().unwrap() as i32), signal).unwrap();
    }

    #[track_caller]
    pub fn wait_until<T>(&self, look: impl Fn(&vt100::Screen) -> Option<T>) -> T {
        eventually(|| {
            look(&self.screen()).ok_or_else(|| format!("the screen is:\n{}", self.screen().contents()))
        })
    }

    #[track_caller]
    pub fn wait_for(&self, text: &str) {
        self.wait_until(|screen| screen.contents().contains(text).then_some(()));
    }

    /// Passes a notice that waits to be read, such as a new player's personal code.
    #[track_caller]
    pub fn go_on(&mut self) {
        self.wait_for("Press Enter to go on.");
        self.press("\r");
    }

    /// Waits until the menu reads a line.
    #[track_caller]
    pub fn wait_for_menu(&self) {
        self.wait_for("q quits.\n>");
    }

    /// Waits until the mouse game is drawn. Its last button is not proof enough, since the menu says "q quits",
    /// and keys that are sent too soon go to the menu's line editor.
    #[track_caller]
    pub fn wait_for_full_screen(&self) {
        self.wait_until(|screen| {
            (screen.alternate_screen() && screen.contents().contains("q quit")).then_some(())
        });
    }

    /// Waits for a clean exit, checks that the terminal is as it was, and gives all that was written to it.
    #[track_caller]
    pub fn finish(self) -> String {
        self.finish_with(0)
    }

    /// As [`Self::finish`], for any exit code.
    #[track_caller]
    pub fn finish_with(mut self, code: u32) -> String {
        let status = eventually(|| self.child.try_wait().unwrap().ok_or_else(|| self.screen().contents()));
        eventually(|| self.reader.is_finished().then_some(()).ok_or("output is still coming".into()));
        let screen = self.screen();
        assert!(status.exit_code() == code && status.signal().is_none(), "{status}: {}", screen.contents());
        assert_eq!(format!("{:?}", self.master.get_termios().unwrap()), self.settings_before);
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        String::from_utf8_lossy(&self.output.lock().unwrap().1).into_owned()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::SIGKILL);
            _ = self.child.wait();
        }
    }
}
