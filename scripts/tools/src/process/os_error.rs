//! The numbers in `Ending::NotStarted` for which std's `ErrorKind` will not do.

/// "File not found" has this number on every system.
pub const NOT_FOUND: i32 = 2;
const UNIX_BAD_FORMAT: i32 = 8;
pub const WINDOWS_NO_DLL: i32 = 126;
pub const WINDOWS_NO_FUNCTION: i32 = 127;
pub const WINDOWS_BAD_FORMAT: i32 = 193;
const WINDOWS_OTHER_MACHINE: i32 = 216;

pub const BAD_FORMAT: &[i32] =
    if cfg!(windows) { &[WINDOWS_BAD_FORMAT, WINDOWS_OTHER_MACHINE] } else { &[UNIX_BAD_FORMAT] };
pub const BAD_DLL: &[i32] =
    if cfg!(windows) { &[WINDOWS_NO_DLL, WINDOWS_NO_FUNCTION] } else { &[] };
