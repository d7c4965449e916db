//! Each classic mistake is caught in every format in which it can be made, and is not misnamed.

use super::*;
use puzzle_io::formats::{Format, Shape, FORMATS};

struct Mistake {
    /// As `examples/mistakes.rs` knows it.
    name: &'static str,
    /// The case that `testdata/README.md` says catches it, in the first format that has the mistake.
    case: &'static str,
    /// The Chinese name that a note on it must have.
    cause: &'static str,
    can_be_made: Formats,
}

const fn mistake(
    name: &'static str,
    case: &'static str,
    cause: &'static str,
    can_be_made: Formats,
) -> Mistake {
    Mistake { name, case, cause, can_be_made }
}

type Formats = fn(&Format) -> bool;
const ANYWHERE: Formats = |_| true;
const IN_BATCHES: Formats = |format| format.shape == Shape::Cases;
const IN_P1379: Formats = |format| format.name == "p1379";
const IF_UNREACHABLE: Formats = |format| !format.always_solvable;
const WITH_A_FIXED_GOAL: Formats = |format| matches!(format.shape, Shape::Start { .. });
const WITH_OTHER_GOALS: Formats = |format| format.shape != Shape::Start { goal: 0x123456780 };

const MISTAKES: &[Mistake] = &[
    mistake("off-by-one", "already-solved", "步数差一", ANYWHERE),
    mistake("goal-tested-late", "already-solved", "没有特判起点即终点", ANYWHERE),
    mistake("debug-output", "sample-luogu", "多余的输出", ANYWHERE),
    mistake("leading-zero-lost", "leading-zero", "丢失前导零", ANYWHERE),
    mistake("wrap-left", "row-wrap", "左右移动跨行", ANYWHERE),
    mistake("wrap-right", "row-wrap", "左右移动跨行", ANYWHERE),
    mistake("depth-cap", "deepest", "深度上限太小", ANYWHERE),
    mistake("overestimate", "not-shortest-1", "估价函数高估", ANYWHERE),
    mistake("blank-in-ida-star", "one-move", "估价函数高估", ANYWHERE),
    mistake("blank-in-estimate", "blank-in-estimate", "估价函数高估", ANYWHERE),
    mistake("blank-in-manhattan", "blank-in-manhattan", "估价函数高估", ANYWHERE),
    mistake("closed-when-queued", "closed-when-queued", "入队时就判重", ANYWHERE),
    mistake("wrong-goal", "sample-luogu", "目标状态写错", WITH_A_FIXED_GOAL),
    mistake("wrong-parity", "sample-luogu", "逆序对奇偶性判反", WITH_OTHER_GOALS),
    mistake("no-minus-one", "unreachable", "没有判无解", IF_UNREACHABLE),
    mistake("carriage-return-kept", "crlf", "把回车符当成数据", IN_P1379),
    mistake("line-end-kept", "crlf", "把换行符当成数据", IN_P1379),
    mistake("last-character-dropped", "no-final-newline", "假定文末有换行", IN_P1379),
    mistake("state-kept", "state-left-over", "多测不清空", IN_BATCHES),
    mistake("kept-after-unreachable", "after-unreachable", "多测不清空", IN_BATCHES),
    mistake("goal-kept", "mixed-goals", "沿用上一组的目标", IN_BATCHES),
    mistake("last-answer-repeated", "mixed-goals", "多测不清空", IN_BATCHES),
    mistake("count-read-late", "zero-cases", "没有考虑零组数据", IN_BATCHES),
];

fn check_mistake(folder: &Folder, mistake: &str, format: &Format) -> Outcome {
    let arguments = ["--time-limit", "60", "--format", format.name, "mistakes"];
    let mut check = folder.script("check.sh");
    if let Shape::Start { goal } = format.shape {
        check.env("GOAL", format!("{goal:09x}"));
    }
    run(check.args(arguments).env("MISTAKE", mistake))
}

/// Silence is allowed only here: a mistake, and the formats in which it gets no note.
const NO_NOTE: &[(&str, Formats)] = &[
    ("blank-in-ida-star", ANYWHERE),
    ("wrong-parity", ANYWHERE),
    ("line-end-kept", ANYWHERE),
    ("leading-zero-lost", IN_BATCHES),
];

/// Tries each mistake in the first `most_formats` formats in which it can be made.
fn assert_caught(most_formats: usize) {
    let folder = Folder::new();
    folder.write_right_program();
    for Mistake { name, case, cause, can_be_made } in MISTAKES {
        for (at, format) in FORMATS.iter().filter(|f| can_be_made(f)).take(most_formats).enumerate()
        {
            let Outcome { code, stdout, .. } = check_mistake(&folder, name, format);
            assert_eq!(code, Some(1), "{name} in {}: {stdout}", format.name);
            assert!(at > 0 || stdout.contains(&format!(" {case}.in ")), "{name}: {stdout}");
            let is_silent =
                NO_NOTE.iter().any(|(silent, formats)| silent == name && formats(format));
            assert_note(name, &stdout, Some(*cause).filter(|_| !is_silent));
        }
    }
}

/// It must give this cause, or else have no note at all.
#[track_caller]
pub fn assert_note(mistake: &str, output: &str, cause: Option<&str>) {
    let fits = cause.map_or(!output.contains("\n     note:"), |cause| output.contains(cause));
    assert!(fits, "{mistake} should get {cause:?}: {output}");
}

#[test]
fn with_no_mistake_every_format_passes() {
    let folder = Folder::new();
    folder.write_right_program();
    FORMATS.iter().for_each(|format| drop(check_mistake(&folder, "none", format).success()));
}

#[test]
fn the_note_in_the_readme_is_real() {
    let folder = Folder::new();
    folder.write_right_program();
    let output = check_mistake(&folder, "wrap-left", &FORMATS[0]).stdout;
    let note = &output[output.find("     note:").unwrap()..output.find("FAIL").unwrap()];
    let readme = std::fs::read_to_string(in_checkout("README.md")).unwrap().replace('\r', "");
    assert_mentions(&readme, &[note]);
}

#[test]
fn a_cap_whose_answers_fit_a_wrap_is_named_before_the_wrap() {
    let folder = Folder::new();
    folder.write_right_program();
    let causes = ["Usual cause: a depth cap", "a move that wraps around a row"];
    for format in ["p1379", "aoj", "cases"] {
        let output = check_mistake(&folder, "capped-bound", Format::named(format).unwrap()).stdout;
        assert_mentions(&output, &causes);
    }
    let known = folder.in_known_checkout("testdata/p1379");
    run(folder.command("cp").arg("-RL").arg(known).arg("cases")).success();
    let output = run(check_command(&folder, &["mistakes"]).env("MISTAKE", "capped-bound")).stdout;
    assert_mentions(
        &output,
        &["expected 28, got 22", "at 18 moves, and its shallowest failure at 28"],
    );
    assert_mentions(&output, &causes);
}

#[test]
fn each_mistake_is_caught_by_its_case_and_gets_its_cause() {
    assert_caught(1);
}

#[test]
#[ignore = "slow; CI runs it"]
fn each_mistake_is_caught_in_every_format() {
    assert_caught(FORMATS.len());
}
