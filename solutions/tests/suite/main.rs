//! One test binary, so that its modules share the oracle's tables and the helpers.

mod answers;
mod command_line;
mod hash_collisions;
mod oracle;
mod process;
#[path = "../../../io/tests/random/mod.rs"]
mod random;
mod show;

#[cfg(unix)]
mod bench_script;
#[cfg(unix)]
mod bundle_script;
#[cfg(unix)]
mod check_script;
#[cfg(unix)]
mod folder;
#[cfg(unix)]
mod mistakes;
