//! The variables that a compiler and a program are given.

use std::env;
use std::process::Command;

/// Luogu sets this for the compiler and for the program.
const ONLINE_JUDGE: (&str, &str) = ("ONLINE_JUDGE", "luogu");
/// Older macOS lacks `C.UTF-8`.
const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

/// How the names start that change what a runtime does. `GLIBC_TUNABLES` can do all that `MALLOC_` can.
const RUNTIME_PREFIXES: [&str; 5] = ["PYTHON", "PYPY", "MALLOC_", "GLIBC", "RUST_"];
const JAVA_OPTIONS: [&str; 4] =
    ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS", "_JAVA_OPTIONS"];
/// These only say where Python and its modules are.
const PYTHON_PLACES: [&str; 3] = ["PYTHONHOME", "PYTHONPATH", "PYTHONUSERBASE"];

/// For building or running a source, whose verdict must be the same on any host.
pub fn set_for_source(command: &mut Command) {
    for (name, _) in env::vars_os().filter(|(name, _)| is_hidden(&name.to_string_lossy())) {
        command.env_remove(name);
    }
    command.envs([ONLINE_JUDGE, ("LC_ALL", LOCALE)]);
}

/// It may be a wrapper that needs the user's variables.
pub fn set_for_executable(command: &mut Command) {
    // Printing a backtrace takes 40 MB, enough to turn RE into MLE.
    command.envs([ONLINE_JUDGE]).env_remove("RUST_BACKTRACE");
}

fn is_hidden(name: &str) -> bool {
    // Windows ignores the case of a name.
    let name = &*name.to_ascii_uppercase();
    let has_a_prefix = RUNTIME_PREFIXES.iter().any(|prefix| name.starts_with(prefix));
    (has_a_prefix && !PYTHON_PLACES.contains(&name)) || JAVA_OPTIONS.contains(&name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_tunes_a_runtime_is_hidden_but_not_what_finds_it() {
        for name in ["PYTHON_GIL", "PythonInspect", "PYPY_GC_MIN", "GLIBCXX_FORCE_NEW", "RUST_LOG"]
        {
            assert!(is_hidden(name), "{name}");
        }
        for name in ["PYTHONHOME", "PythonPath", "PYTHONUSERBASE", "RUSTUP_HOME", "JAVA_HOME"] {
            assert!(!is_hidden(name), "{name}");
        }
    }
}
