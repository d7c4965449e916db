//! A temporary folder in which to run the scripts as a user would.

use crate::{known, outcome::run};
use std::ffi::OsStr;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::Once;
use std::{thread, time::Duration};

pub fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

pub struct Folder {
    pub path: PathBuf,
}

impl Folder {
    /// Its name is awkward on purpose: a script that fails to quote a path breaks on it.
    pub fn new() -> Folder {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let number = MADE.fetch_add(1, Ordering::Relaxed);
        let name = format!("八 数码 [*] $(exit) {} {number}", std::process::id());
        let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(path.join("tmp")).unwrap();
        let folder = Folder { path };
        known::make_checkout(&in_checkout(""), &folder.in_known_checkout(""));
        // Otherwise every test that starts early would build the tools for itself.
        static BUILT: Once = Once::new();
        BUILT.call_once(|| drop(run(folder.script("check.sh").arg("--help")).success()));
        folder
    }

    /// Holds `checkout`, a copy of the known one with no solutions, which a test may change.
    pub fn with_checkout() -> Folder {
        let folder = Folder::new();
        fs::create_dir_all(folder.path.join("checkout/solutions/src/bin")).unwrap();
        let parts = ["io", "scripts", "testdata"].map(|part| folder.in_known_checkout(part));
        run(folder.command("cp").arg("-RL").args(parts).arg("checkout")).success();
        run(folder.command("chmod").args(["-R", "u+w", "checkout"])).success();
        folder
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path.join(name)).unwrap()
    }

    pub fn write(&self, name: &str, content: &str) {
        let path = self.path.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn write_shell_program(&self, name: &str, body: &str) {
        self.write_executable(name, &format!("#!/bin/sh\n{body}\n"));
    }

    /// A compiler that runs `body` on a source with the word `marked`, and else builds a control.
    pub fn write_compiler(&self, name: &str, body: &str) {
        let control = r"printf '#!/bin/sh\ncat' > main; exec chmod +x main";
        let is_control = r#"case "$*" in *main.*) ! grep -q marked main.* ;; *) false; esac"#;
        self.write_shell_program(name, &format!("if {is_control}; then {control}; fi\n{body}"));
    }

    pub fn write_executable(&self, name: &str, content: &str) {
        self.write(name, content);
        fs::set_permissions(self.path.join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// Makes the executable `name` from Rust source.
    pub fn compile(&self, name: &str, source: &str) {
        let file = format!("{name}.rs");
        self.write(&file, source);
        run(self.command("rustc").args(["-C", "opt-level=1", "-C", "lto=off", &file])).success();
    }

    /// A PATH on which the stand-ins in `bin` come first.
    pub fn search_path(&self) -> String {
        format!("{}:{}", self.path.join("bin").display(), std::env::var("PATH").unwrap())
    }

    /// Only to be read, since its files are links to the real ones.
    pub fn in_known_checkout(&self, path: &str) -> PathBuf {
        self.path.join("known").join(path)
    }

    pub fn script_path(&self, name: &str) -> PathBuf {
        self.in_known_checkout("scripts").join(name)
    }

    pub fn script(&self, name: &str) -> Command {
        self.command(self.script_path(name))
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.path).env("TMPDIR", self.path.join("tmp"));
        // Programs and compilers run in folders of their own, and find this one through HERE.
        command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR")).env("HERE", &self.path);
        command
    }

    /// Waits until the file `name` has `size` bytes, or `script` has ended.
    pub fn wait_for(&self, name: &str, size: u64, script: &mut Child) {
        let is_there = || self.path.join(name).metadata().is_ok_and(|file| file.len() >= size);
        while !is_there() && script.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_millis(10));
        }
    }

    /// Makes `right`, a program that answers every format rightly.
    pub fn write_right_program(&self) {
        std::os::unix::fs::symlink(mistakes_program(), self.path.join("mistakes")).unwrap();
        self.write_shell_program("right", r#"MISTAKE=none exec "$HERE/mistakes""#);
    }

    #[track_caller]
    pub fn assert_no_temporary_file(&self) {
        let left: Vec<_> = self.path.join("tmp").read_dir().unwrap().collect();
        assert!(left.is_empty(), "{left:?}");
    }
}

/// `examples/mistakes.rs`, compiled once. Cargo builds examples only for some ways to run tests.
fn mistakes_program() -> PathBuf {
    static BUILT: Once = Once::new();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    BUILT.call_once(|| {
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition", "2021", "-O", "--out-dir"]).arg(folder);
        run(rustc.arg(in_checkout("scripts/tools/examples/mistakes.rs"))).success();
    });
    folder.join("mistakes")
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}
