//! Compilers run under limits, and need not be Luogu's.

use super::*;

#[test]
fn a_compiler_may_not_write_a_huge_file() {
    if has("g++") {
        let text = "bool seen[876543211] = {1};\nint main(int n, char **) { return seen[n]; }";
        assert_verdict(check_source("a.cpp", text, &[]), "CE", &["limit of 256 MB for a file"]);
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_compiler_may_not_take_all_the_time_or_memory() {
    let endless = "#[allow(long_running_const_eval)] const N: u8 = loop {}; println!(\"{N}\");";
    assert_verdict(check_rust(endless, &[]), "CE", &["limit of 30 s of CPU time"]);
    if has("gcc") {
        let outcome = check_source("a.c", "#include \"/dev/zero\"", &[]);
        assert_verdict(outcome, "CE", &["limit of 2 GB of memory"]);
    }
}
