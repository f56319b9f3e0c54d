//! The binary in a real terminal: a tmux server of the test's own.

use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use crate::sandbox::{BINARY, Ran, Sandbox};

pub struct Terminal(pub Sandbox);

impl Terminal {
    /// Runs the binary in a shell that then reports its status and whether the terminal's modes were restored.
    pub fn start(sandbox: Sandbox, environment: &str, arguments: &str) -> Self {
        let terminal = Self(sandbox);
        let script = format!(
            "unset NO_COLOR FORCE_COLOR; export TERM=xterm-256color {environment}; modes=$(stty -g)
             sh -c 'echo $$ > pid; exec \"$0\" \"$@\"' '{BINARY}' {arguments}; status=$?
             [ \"$modes\" = \"$(stty -g)\" ] && echo \"restored, status $status\"; read line"
        );
        terminal.0.write("script", script);
        terminal.tmux(&["new-session", "-d", "-x", "90", "-y", "30", "sh", "script"]);
        terminal
    }

    pub fn tmux(&self, arguments: &[&str]) -> String {
        let mut tmux = Command::new("tmux");
        tmux.args(["-u", "-f", "/dev/null", "-S"])
            .arg(self.0.path("socket"))
            .args(arguments)
            .current_dir(self.0.path(""));
        Ran::from(tmux.output().unwrap()).exits(0).stdout.clone()
    }

    pub fn press(&self, keys: &str) -> &Self {
        self.tmux(&["send-keys"].into_iter().chain(keys.split(' ')).collect::<Vec<_>>());
        self
    }

    /// Waits for the text. A run of blanks on the screen counts as one.
    #[track_caller]
    pub fn shows(&self, text: &str) -> &Self {
        let screen = || self.tmux(&["capture-pane", "-p"]);
        for _ in 0..1200 {
            if screen().split_whitespace().collect::<Vec<_>>().join(" ").contains(text) {
                return self;
            }
            sleep(Duration::from_millis(50));
        }
        panic!("no {text:?} on the screen:\n{}", screen());
    }

    /// The column and the row, from 1, at which the text first stands.
    #[track_caller]
    pub fn find(&self, text: &str) -> (usize, usize) {
        let screen = self.tmux(&["capture-pane", "-p"]);
        let found =
            screen.lines().zip(1..).find_map(|(line, y)| Some((line[..line.find(text)?].chars().count() + 1, y)));
        found.expect(&screen)
    }

    /// Presses the left button at the first place, drags it through the others, and lets go.
    pub fn mouse(&self, places: &[(usize, usize)]) -> &Self {
        let report = |button, (x, y), end| format!("\x1b[<{button};{x};{y}{end}");
        let drags: String = places[1..].iter().map(|&place| report(32, place, 'M')).collect();
        let reports = report(0, places[0], 'M') + &drags + &report(0, places[places.len() - 1], 'm');
        self.tmux(&["send-keys", "-l", &reports]);
        self
    }

    pub fn has_colour(&self) -> bool {
        self.tmux(&["capture-pane", "-p", "-e"]).contains("\x1b[38;")
    }

    #[track_caller]
    pub fn is_restored(&self, status: i32) {
        self.shows(&format!("restored, status {status}"));
        assert_eq!(
            self.tmux(&["display-message", "-p", "#{alternate_on} #{cursor_flag} #{mouse_any_flag}"]),
            "0 1 0\n"
        );
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = Command::new("tmux").arg("-S").arg(self.0.path("socket")).arg("kill-server").output();
    }
}
