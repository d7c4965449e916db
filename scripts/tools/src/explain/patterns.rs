//! What the wrong answers have in common, and a guess at its cause.

use super::answers::{Answer, Given};
use super::cause::*;
use std::collections::BTreeSet;

/// One or two depths may fit a pattern by luck.
const ENOUGH_DEPTHS: usize = 3;
/// A flawed estimate or visited set first shows this deep. Nearly any other slip shows by 5 moves.
const FAR: i64 = 9;
/// A cap is set by a guess at the longest answer, and few guess lower than this.
const DEEP: i64 = 20;
/// An answer that is further off is no longer path, but a mark such as 100 for "not found".
const MOST_DETOUR: i64 = 20;

/// A run that hit a limit says nothing for or against a pattern in the others.
pub fn note_within_limits(answers: &[Answer]) -> Option<String> {
    let note = note(answers.iter().filter(|answer| answer.given != Given::OverLimit))?;
    Some(format!("of the runs that hit no limit, {note}"))
}

pub fn note<'a>(answers: impl IntoIterator<Item = &'a Answer>) -> Option<String> {
    let (right, wrong) = answers.into_iter().partition(|answer| answer.given == Given::Right);
    let split = Split { right, wrong };
    if depths(&split.right).len() < ENOUGH_DEPTHS || split.wrong.is_empty() {
        return split.off_by_a_constant();
    }
    split.one_kind_of_case().or_else(|| split.one_kind_of_error())
}

struct Split<'a> {
    right: Vec<&'a Answer>,
    wrong: Vec<&'a Answer>,
}

impl Answer {
    /// `None` unless the puzzle needs moves.
    fn depth(&self) -> Option<i64> {
        self.expected.filter(|&moves| moves > 0)
    }

    /// `None` for 0 and -1 too, which are how a lost program ends.
    fn extra_moves(&self) -> Option<i64> {
        let Given::Wrong(given @ 1..) = self.given else { return None };
        Some(given - self.depth()?)
    }

    /// Every path between two boards has the same parity, even one that wraps around a row.
    fn detour(&self) -> Option<i64> {
        self.extra_moves().filter(|extra| extra % 2 == 0)
    }

    fn fits_a_wrap(&self) -> bool {
        self.detour().is_some_and(|extra| extra < 0)
    }

    fn fits_a_longer_path(&self) -> bool {
        matches!(self.detour(), Some(1..=MOST_DETOUR))
    }
}

fn depths(answers: &[&Answer]) -> BTreeSet<i64> {
    answers.iter().filter_map(|answer| answer.depth()).collect()
}

impl Split<'_> {
    fn all_wrong(&self, test: impl Fn(&Answer) -> bool) -> bool {
        self.wrong.iter().all(|answer| test(answer))
    }

    /// Whether the answers that are wrong are exactly those of one kind.
    fn only(&self, is_of_kind: impl Fn(&Answer) -> bool) -> bool {
        self.all_wrong(&is_of_kind) && !self.right.iter().any(|answer| is_of_kind(answer))
    }

    fn one_kind_of_case(&self) -> Option<String> {
        // A wrong number of moves would be the search's doing, and its line end a coincidence.
        let is_misread = self.all_wrong(|a| a.expected > Some(0) && a.extra_moves().is_none());
        let is_near = self.wrong.iter().any(|answer| answer.expected < Some(FAR));
        Some(if self.only(|a| a.expected == Some(0)) {
            usually(SOLVED, "only the board that is already solved fails")
        } else if self.only(|a| a.expected == Some(-1)) {
            usually(UNREACHABLE, "only the goals that cannot be reached fail")
        } else if self.only(|a| a.has_no_puzzle) {
            usually(NO_CASES, "only the input with no puzzle fails")
        } else if is_misread && self.only(|a| a.line_end.is_empty()) {
            usually(LAST_CHARACTER, "only the case with no final newline fails")
        } else if is_misread && self.only(|a| a.line_end == "\r\n") {
            usually(CARRIAGE_RETURN, "only the case that ends in CRLF fails")
        } else if is_near && self.only(|a| a.starts_with_blank && a.expected > Some(0)) {
            usually(LEADING_ZERO, "only the boards that start with the blank fail")
        } else {
            return None;
        })
    }

    fn one_kind_of_error(&self) -> Option<String> {
        let first_wrong = depths(&self.wrong).pop_first()?;
        let last_right = depths(&self.right).pop_last()?;
        let is_longer = self.all_wrong(Answer::fits_a_longer_path) && first_wrong >= FAR;
        let gives_up =
            self.all_wrong(|a| a.given != Given::OverLimit) && first_wrong > last_right.max(DEEP);
        // That may be no path, but what its best answer started at, such as 40.
        let gives_one_number = self.all_wrong(|a| a.given == self.wrong[0].given);
        Some(if gives_up && (gives_one_number || !is_longer) {
            self.beyond(last_right, first_wrong)
        } else if is_longer {
            let seen = format!("each wrong answer is a longer path, from {first_wrong} moves on");
            usually(NOT_SHORTEST, &seen)
        } else if self.all_wrong(Answer::fits_a_wrap) && first_wrong < last_right {
            usually(ROW_WRAP, "each wrong answer is too low, by an even number of moves")
        } else {
            return None;
        })
    }

    /// The note on a program that is wrong on each board deeper than `last_right`, and on no other.
    /// A search that stops at its cap may print anything, so other causes only join that one.
    fn beyond(&self, last_right: i64, first_wrong: i64) -> String {
        let is_solved_right = self.all_wrong(|a| a.expected != Some(0));
        let aside = if is_solved_right { "" } else { "the solved board aside, " };
        let seen = format!(
            "{aside}its deepest right answer is at {last_right} moves, \
            and its shallowest failure at {first_wrong}"
        );
        let all_deep =
            |fits: fn(&Answer) -> bool| self.all_wrong(|a| a.depth().is_none() || fits(a));
        let (way, causes) = if all_deep(Answer::fits_a_wrap) {
            ("low", [DEPTH_CAP, ROW_WRAP])
        } else if all_deep(Answer::fits_a_longer_path) {
            ("high", [CAP_OR_CHAINS, NOT_SHORTEST])
        } else {
            return usually(DEPTH_CAP, &seen);
        };
        let seen = format!("{seen}.\nEach answer from there on is too {way}, by an even number");
        usually(&causes.join(";\n"), &seen)
    }

    /// The solved board and an unreachable goal often have code of their own, and may be right.
    fn off_by_a_constant(&self) -> Option<String> {
        let amount = self.wrong.iter().find_map(|answer| answer.extra_moves())?;
        let is_off = |a: &Answer| a.depth().map_or(true, |n| a.given == Given::Wrong(n + amount));
        let is_always = depths(&self.right).is_empty() && self.all_wrong(is_off);
        let fits = is_always && depths(&self.wrong).len() >= ENOUGH_DEPTHS;
        let way = if amount > 0 { "high" } else { "low" };
        let seen = format!("where 1 or more is expected, its answer is {} too {way}", amount.abs());
        fits.then(|| usually(&counting(amount), &seen))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Given::{NoNumber, OverLimit, Right, Wrong};

    const DEPTHS: [i64; 11] = [1, 2, 4, 5, 8, 9, 12, 17, 30, -1, 0];

    /// The note on answers at `depths`. The boards at 2 and 12 start with the blank. The input at 4
    /// ends in CRLF, and that at 5 in nothing.
    fn note_at(depths: &[i64], given: impl Fn(i64) -> Given) -> String {
        let answer = |&depth: &i64| Answer {
            expected: Some(depth),
            given: Some(given(depth)).filter(|&given| given != Wrong(depth)).unwrap_or(Right),
            starts_with_blank: depth == 2 || depth == 12,
            line_end: match depth {
                4 => "\r\n",
                5 => "",
                _ => "\n",
            },
            ..Answer::default()
        };
        let answers: Vec<_> = depths.iter().map(answer).collect();
        text_of(&answers)
    }

    fn text_of(answers: &[Answer]) -> String {
        note(answers).unwrap_or_default()
    }

    fn at(depths: &'static [i64], given: Given) -> impl Fn(i64) -> Given {
        move |depth| if depths.contains(&depth) { given } else { Right }
    }

    #[track_caller]
    fn assert_cause(cause: &str, given: impl Fn(i64) -> Given) {
        let note = note_at(&DEPTHS, given);
        assert!(note.ends_with(cause), "{note}");
    }

    #[track_caller]
    fn assert_silence(given: impl Fn(i64) -> Given) {
        assert_eq!(note_at(&DEPTHS, given), "");
    }

    #[test]
    fn a_kind_of_case_that_fails_alone_is_named() {
        assert_cause(SOLVED, at(&[0], Wrong(2)));
        assert_cause(UNREACHABLE, at(&[-1], OverLimit));
        assert!(note_at(&DEPTHS, at(&[-1], OverLimit)).contains("Usual cause: no parity test"));
        assert_cause(LEADING_ZERO, at(&[2, 12], NoNumber));
        assert_cause(CARRIAGE_RETURN, at(&[4], Wrong(-1)));
        assert_cause(LAST_CHARACTER, at(&[5], Wrong(0)));
        let right = |moves| Answer { expected: Some(moves), ..Answer::default() };
        let beside_right_ones = |has_no_puzzle| {
            let wrong = Answer { given: NoNumber, has_no_puzzle, ..Answer::default() };
            text_of(&[right(1), right(2), right(3), wrong])
        };
        assert!(beside_right_ones(true).ends_with(NO_CASES));
        assert_eq!(beside_right_ones(false), "");
    }

    #[test]
    fn a_constant_error_is_named_with_its_amount() {
        let off_by = |amount| note_at(&DEPTHS, |depth| Wrong(depth + amount));
        assert!(off_by(2).contains("its answer is 2 too high"));
        let but_for_zero = note_at(&DEPTHS, |depth| Wrong(if depth == 0 { 1 } else { depth - 1 }));
        assert!(but_for_zero.starts_with("where 1 or more is expected, its answer is 1 too low"));
        assert_cause(&counting(1), |depth| if depth > 0 { Wrong(depth + 1) } else { Right });
        assert_eq!(note_at(&[1, 4], |depth| Wrong(depth + 1)), "");
    }

    #[test]
    fn only_a_constant_excess_may_be_an_estimate_and_only_one_move_is_off_by_one() {
        for (amount, told) in
            [(1, [true, true]), (2, [true, false]), (-1, [false, true]), (-2, [false, false])]
        {
            let note = note_at(&[4, 9, 12], |depth| Wrong(depth + amount));
            assert!(note.contains("Usual cause: the first count"), "{note}");
            assert_eq!(["counts the blank", "差一"].map(|words| note.contains(words)), told);
        }
    }

    #[test]
    fn a_longer_path_is_blamed_on_the_search_only_from_nine_moves_on() {
        assert_cause(NOT_SHORTEST, at(&[9], Wrong(11)));
        assert_cause(NOT_SHORTEST, at(&[30], Wrong(50)));
        for first in [1, 4, 5, 8] {
            assert_silence(|depth| if depth >= first { Wrong(3 * depth) } else { Right });
            assert_silence(|depth| if depth == first { Wrong(depth + 2) } else { Right });
        }
    }

    #[test]
    fn a_shorter_path_on_a_near_board_is_a_wrap_only_if_a_deeper_one_is_right() {
        assert_cause(ROW_WRAP, at(&[9], Wrong(5)));
        assert_silence(|depth| if depth >= 9 { Wrong(depth - 2) } else { Right });
    }

    #[test]
    fn where_the_deepest_answers_fit_a_wrap_it_is_named_after_the_cap() {
        let both = format!("even number.\nUsual cause: {DEPTH_CAP};\n{ROW_WRAP}");
        let ten = [1, 3, 6, 9, 12, 15, 18, 21, 24, 27];
        let two_too_low = |depth| Wrong(if (0..=18).contains(&depth) { depth } else { depth - 2 });
        assert!(note_at(&ten, two_too_low).ends_with(&both));
        // A fault on the solved board, or on an unreachable goal, changes nothing.
        for other in [0, -1] {
            let given = |depth| if depth == other { Wrong(2) } else { two_too_low(depth) };
            assert!(note_at(&[&ten[..], &[other]].concat(), given).ends_with(&both));
        }
        assert_cause(&both, at(&[30], Wrong(28)));
        assert!(note_at(&[1, 4, 9, 24, 30], at(&[24, 30], Wrong(22))).ends_with(&both));
        assert!(note_at(&ten, |depth| Wrong(depth.min(20))).ends_with(DEPTH_CAP));
    }

    #[test]
    fn one_high_number_for_all_the_deepest_may_be_a_cap_too() {
        let depths = [1, 4, 9, 28, 30];
        let note = note_at(&depths, at(&[28, 30], Wrong(40)));
        assert!(note.contains("cause: a depth cap") && note.ends_with(NOT_SHORTEST), "{note}");
        for cause in ["a hash collision", "判重误判", "too small an array", "drops chains"] {
            assert_eq!(note.matches(cause).count(), 1, "{note}");
        }
        let note = note_at(&depths, |depth| if depth > 9 { Wrong(depth + 2) } else { Right });
        assert!(note.ends_with(&format!("Usual cause: {NOT_SHORTEST}")), "{note}");
    }

    #[test]
    fn failing_only_the_deepest_with_no_sign_of_a_path_is_a_cap_or_a_collision() {
        for given in [Wrong(29), Wrong(-1), Wrong(0), Wrong(52), Wrong(31), NoNumber] {
            assert_cause(DEPTH_CAP, at(&[30], given));
        }
        assert_cause(DEPTH_CAP, at(&[30, -1], NoNumber));
        let seen = "its deepest right answer is at 17 moves, and its shallowest failure at 30";
        assert_eq!(note_at(&DEPTHS, at(&[30], NoNumber)), usually(DEPTH_CAP, seen));
        let collides = |depth| {
            Wrong(if depth == 22 {
                34
            } else if depth > 22 {
                -1
            } else {
                depth
            })
        };
        assert!(note_at(&[1, 4, 9, 22, 26], collides).contains("a hash collision"));
        assert!(note_at(&DEPTHS, at(&[30, 0], NoNumber)).starts_with("the solved board aside, "));
        assert_silence(at(&[30], OverLimit));
        assert_silence(at(&[17, 30], NoNumber));
        // Of two boards at one depth, only one fails, so depth is not the reason.
        let one_of_two = std::cell::Cell::new(Right);
        let given = |depth| if depth == 30 { one_of_two.replace(Wrong(-1)) } else { Right };
        assert_eq!(note_at(&[1, 4, 9, 30, 30], given), "");
    }

    #[test]
    fn without_evidence_there_is_no_note() {
        for given in [Wrong(-1), Wrong(0), Wrong(4), Wrong(100), Right, NoNumber, OverLimit] {
            assert_silence(|_| given);
        }
        for given in [Wrong(8), Wrong(10), Wrong(0), NoNumber] {
            assert_silence(at(&[9], given));
        }
        assert_eq!(note_at(&[0, 1, 4], at(&[0], NoNumber)), "");
        assert_eq!(note_at(&[1, 4, 9, 12, 17], at(&[12], NoNumber)), "");
    }
}
