//! A run, taken apart into one answer for each puzzle.

use crate::judge::{layout::puzzles_in, Case, Run, Verdict};
use crate::oracle::Puzzle;
use puzzle_io::formats::Format;

#[derive(Clone, Debug, Default)]
pub struct Answer {
    /// `None` if the case has no puzzle, or its answer is no number.
    pub expected: Option<i64>,
    pub given: Given,
    /// `None` if the input is not plainly puzzles.
    pub puzzle: Option<Puzzle>,
    pub input_end: InputEnd,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Given {
    #[default]
    Right,
    Wrong(i64),
    /// The right number, and other text. Says which of `READINGS` find it.
    AmongText([bool; 4]),
    /// No number that can be matched to the puzzle.
    Unreadable,
    Crash,
    OverLimit,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum InputEnd {
    #[default]
    Newline,
    Crlf,
    Nothing,
}

/// Ways to find a number of answers among other text. A debug line may hold any number, so one
/// way must work for every case.
const READINGS: [fn(&str, usize) -> Vec<i64>; 4] = [
    |text, count| numbers(text).into_iter().take(count).collect(),
    |text, count| numbers(text).rchunks(count).next().unwrap_or_default().to_vec(),
    |text, _| text.lines().filter_map(|line| line.trim().parse().ok()).collect(),
    |text, _| text.lines().filter_map(|line| numbers(line).pop()).collect(),
];

fn numbers(text: &str) -> Vec<i64> {
    let words = text.split(|c: char| !c.is_ascii_digit() && c != '-');
    words.filter_map(|word| word.parse().ok()).collect()
}

/// `None` unless each line is one number.
fn lines_of_numbers(text: &str) -> Option<Vec<i64>> {
    text.trim_end().lines().map(|line| line.trim_end().parse().ok()).collect()
}

/// What a wrong output gives for each expected number, if it can be matched to them.
fn compare(stdout: &str, expected: &[i64]) -> Option<Vec<Given>> {
    if expected.is_empty() {
        return None;
    }
    let readings = READINGS.map(|read| read(stdout, expected.len()) == expected);
    if readings.contains(&true) {
        return Some(vec![Given::AmongText(readings); expected.len()]);
    }
    let given = lines_of_numbers(stdout).filter(|given| given.len() == expected.len())?;
    let judge =
        |(given, &expected)| if given == expected { Given::Right } else { Given::Wrong(given) };
    Some(given.into_iter().zip(expected).map(judge).collect())
}

pub fn of(format: &Format, case: &Case, run: &Run) -> Vec<Answer> {
    let expected = lines_of_numbers(&String::from_utf8_lossy(&case.answer)).unwrap_or_default();
    let count = expected.len().max(1);
    let given = match run.verdict {
        Verdict::Accepted => vec![Given::Right; count],
        Verdict::RuntimeError => vec![Given::Crash; count],
        Verdict::WrongAnswer { .. } => {
            let stdout = String::from_utf8_lossy(&run.output.stdout);
            compare(&stdout, &expected).unwrap_or(vec![Given::Unreadable; count])
        }
        _ => vec![Given::OverLimit; count],
    };
    let input_end = match case.input[..] {
        [.., b'\r', b'\n'] => InputEnd::Crlf,
        [.., b'\n'] => InputEnd::Newline,
        _ => InputEnd::Nothing,
    };
    let puzzles = puzzles_in(format, &case.input).unwrap_or_default();
    let answer = |at| Answer {
        expected: expected.get(at).copied(),
        given: given[at],
        puzzle: puzzles.get(at).copied(),
        input_end,
    };
    (0..count).map(answer).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use puzzle_io::formats::FORMATS;

    fn answers(input: &str, answer: &str, stdout: &str) -> Vec<Answer> {
        let case = Case { name: String::new(), input: input.into(), answer: answer.into() };
        of(&FORMATS[0], &case, &Run::printing(stdout, &case.answer))
    }

    fn given(answer: &str, stdout: &str) -> Vec<Given> {
        answers("", answer, stdout).iter().map(|answer| answer.given).collect()
    }

    #[test]
    fn each_line_is_held_to_its_own_answer() {
        assert_eq!(given("4\n-1\n", "4\r\n7 \n\n"), [Given::Right, Given::Wrong(7)]);
        assert_eq!(given("4\n5\n", "4\n"), [Given::Unreadable; 2]);
        for (answer, stdout) in
            [("4", ""), ("4", "14 moves"), ("4", "-4!"), ("", "0"), ("yes", ""), ("yes", "no")]
        {
            assert_eq!(given(answer, stdout), [Given::Unreadable], "{stdout}");
        }
    }

    #[test]
    fn the_right_number_is_found_among_other_text() {
        for (answer, stdout, readings) in [
            ("4", "4\ntook 12 ms", [true, false, true, false]),
            ("4", "depth 3, steps: 4", [false, true, false, true]),
            ("4", "seen 7\n4\ntook 12 ms", [false, false, true, false]),
            ("4\n-1", "Case 1: 4\nCase 2: -1", [false, false, false, true]),
        ] {
            assert_eq!(given(answer, stdout)[0], Given::AmongText(readings), "{stdout}");
        }
    }

    #[test]
    fn an_answer_knows_its_puzzle_and_how_its_input_ends() {
        for (end, known) in
            [("\n", InputEnd::Newline), ("\r\n", InputEnd::Crlf), ("", InputEnd::Nothing)]
        {
            let answer = answers(&format!("283104765{end}"), "4", "4").remove(0);
            assert_eq!((answer.expected, answer.input_end), (Some(4), known));
            assert_eq!(answer.puzzle.unwrap().start.to_string(), "283104765");
        }
    }

    #[test]
    fn a_run_that_passed_crashed_or_was_stopped_is_not_read() {
        let case = Case { name: String::new(), input: vec![], answer: "4".into() };
        let given =
            |verdict| of(&FORMATS[0], &case, &Run { verdict, ..Run::printing("5", b"4") })[0].given;
        let verdicts = [Verdict::Accepted, Verdict::RuntimeError, Verdict::TimeLimit];
        assert_eq!(verdicts.map(given), [Given::Right, Given::Crash, Given::OverLimit]);
    }
}
