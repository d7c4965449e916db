//! A run, taken apart into one answer for each puzzle.

use crate::judge::{layout::puzzles_in, Case, Run, Verdict};
use puzzle_io::formats::Format;

#[derive(Clone, Debug, Default)]
pub struct Answer {
    /// `None` if the case has no puzzle, or its answer is no number.
    pub expected: Option<i64>,
    pub given: Given,
    pub has_no_puzzle: bool,
    pub starts_with_blank: bool,
    /// What follows the last cell of the input, where that may be the cause of a failure.
    pub line_end: &'static str,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Given {
    #[default]
    Right,
    Wrong(i64),
    /// A crash, or output that is not one number for each puzzle.
    NoNumber,
    OverLimit,
}

/// `None` unless each line is one number.
pub fn lines_of_numbers(text: &[u8]) -> Option<Vec<i64>> {
    let text = String::from_utf8_lossy(text);
    text.trim_end().lines().map(|line| line.trim_end().parse().ok()).collect()
}

pub fn of(format: &Format, case: &Case, run: &Run) -> Vec<Answer> {
    let expected = lines_of_numbers(&case.answer).unwrap_or_default();
    let printed = lines_of_numbers(&run.output.stdout).filter(|all| all.len() == expected.len());
    let given = |at: usize| match (run.verdict, printed.as_ref().and_then(|all| all.get(at))) {
        (Verdict::Accepted, _) => Given::Right,
        (Verdict::WrongAnswer { .. }, Some(&number)) if number == expected[at] => Given::Right,
        (Verdict::WrongAnswer { .. }, Some(&number)) => Given::Wrong(number),
        (Verdict::WrongAnswer { .. } | Verdict::RuntimeError, _) => Given::NoNumber,
        _ => Given::OverLimit,
    };
    let puzzles = puzzles_in(format, &case.input).ok();
    let line_end = match puzzles {
        // Had the format's line end cured such a case, it would have got no verdict.
        Some(_) if case.is_the_users => Some("\n"),
        _ => ["\r\n", "\n"].into_iter().find(|end| case.input.ends_with(end.as_bytes())),
    };
    let answer = |at: usize| Answer {
        expected: expected.get(at).copied(),
        given: given(at),
        has_no_puzzle: puzzles.as_ref().is_some_and(Vec::is_empty),
        starts_with_blank: puzzles.iter().flatten().nth(at).is_some_and(|p| p.start.blank() == 0),
        line_end: line_end.unwrap_or_default(),
    };
    (0..expected.len().max(1)).map(answer).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use puzzle_io::formats::FORMATS;

    fn answers(input: &str, answer: &str, stdout: &str) -> Vec<Answer> {
        let case = Case {
            name: String::new(),
            input: input.into(),
            answer: answer.into(),
            ..Case::default()
        };
        of(&FORMATS[0], &case, &Run::printing(stdout, &case.answer))
    }

    fn given(answer: &str, stdout: &str) -> Vec<Given> {
        answers("", answer, stdout).iter().map(|answer| answer.given).collect()
    }

    #[test]
    fn each_line_is_held_to_its_own_answer() {
        assert_eq!(given("4\n-1\n", "4\r\n7 \n\n"), [Given::Right, Given::Wrong(7)]);
        assert_eq!(given("4\n5\n", "4\n"), [Given::NoNumber; 2]);
        for (answer, stdout) in
            [("4", ""), ("4", "14 moves"), ("4", "-4!"), ("", "0"), ("yes", ""), ("yes", "no")]
        {
            assert_eq!(given(answer, stdout), [Given::NoNumber], "{stdout}");
        }
    }

    #[test]
    fn an_answer_that_is_a_word_does_not_mean_that_there_is_no_puzzle() {
        assert!(!answers("213804765", "unsolvable", "-1")[0].has_no_puzzle);
        let case =
            Case { name: String::new(), input: "0\n".into(), answer: vec![], ..Case::default() };
        assert!(
            of(Format::named("cases").unwrap(), &case, &Run::printing("0", b""))[0].has_no_puzzle
        );
    }

    #[test]
    fn an_answer_knows_how_its_input_starts_and_ends() {
        for (board, end) in [("283104765", "\n"), ("023184765", "\r\n"), ("283104765", "")] {
            let answer = answers(&format!("{board}{end}"), "4", "4").remove(0);
            assert_eq!((answer.expected, answer.line_end), (Some(4), end));
            assert_eq!(answer.starts_with_blank, board.starts_with('0'));
        }
    }

    #[test]
    fn a_run_that_passed_crashed_or_was_stopped_is_not_read() {
        let case =
            Case { name: String::new(), input: vec![], answer: "4".into(), ..Case::default() };
        let given =
            |verdict| of(&FORMATS[0], &case, &Run { verdict, ..Run::printing("5", b"4") })[0].given;
        let verdicts = [Verdict::Accepted, Verdict::RuntimeError, Verdict::TimeLimit];
        assert_eq!(verdicts.map(given), [Given::Right, Given::NoNumber, Given::OverLimit]);
    }
}
