//! What the wrong answers have in common. Each pattern needs enough answers to rule out chance.

use super::answers::{Answer, Given, InputEnd};
use super::cause::*;
use crate::oracle::{Cells, CORNER_GOAL};
use std::collections::BTreeSet;

/// A search that finds some path of this many extra moves or fewer is not giving up.
const MOST_DETOUR: i64 = 20;
/// Almost any fault spares the boards that are closer than this.
const FAR: i64 = 9;
/// Only this deep can one answer that is too low be taken for a cap.
const DEEP: i64 = 25;

/// The first pattern that fits, as a note. The more particular ones come first.
pub fn note(answers: &[Answer]) -> Option<String> {
    let (right, wrong): (Vec<_>, Vec<_>) = answers.iter().partition(|a| a.given == Given::Right);
    let split = Split { right, wrong };
    let patterns = [
        Split::one_kind_of_puzzle,
        Split::line_ends,
        Split::among_text,
        Split::off_by_a_constant,
        Split::one_kind_of_board,
        Split::too_high,
        Split::deepest,
        Split::too_low,
    ];
    patterns.iter().filter(|_| !split.wrong.is_empty()).find_map(|pattern| pattern(&split))
}

struct Split<'a> {
    right: Vec<&'a Answer>,
    wrong: Vec<&'a Answer>,
}

impl Answer {
    /// The least number of moves, if the goal can be reached.
    fn depth(&self) -> Option<i64> {
        self.expected.filter(|&moves| moves >= 0)
    }

    /// By how much a number of moves is too high.
    fn excess(&self) -> Option<i64> {
        match self.given {
            Given::Wrong(given) if given >= 0 => Some(given - self.depth()?),
            _ => None,
        }
    }
}

fn depths(answers: &[&Answer]) -> BTreeSet<i64> {
    answers.iter().filter_map(|answer| answer.depth()).collect()
}

impl Split<'_> {
    fn all_wrong(&self, test: impl Fn(&Answer) -> bool) -> bool {
        self.wrong.iter().all(|answer| test(answer))
    }

    /// Whether the answers that are wrong are exactly those of one kind, and several are right.
    fn only(&self, is_of_kind: impl Fn(&Answer) -> bool) -> bool {
        self.all_wrong(&is_of_kind)
            && self.right.len() >= 2
            && !self.right.iter().any(|a| is_of_kind(a))
    }

    fn one_kind_of_puzzle(&self) -> Option<String> {
        if self.only(|answer| answer.expected == Some(0)) {
            Some(SOLVED.after("only the board that is already solved fails"))
        } else if self.only(|answer| answer.expected == Some(-1)) {
            Some(UNREACHABLE.after("only the goals that cannot be reached fail"))
        } else if self.only(|answer| answer.expected.is_none()) {
            Some(NO_CASES.after("only the input with no puzzle fails"))
        } else {
            None
        }
    }

    /// A wrong number would be the search's doing, and its line end a coincidence.
    fn line_ends(&self) -> Option<String> {
        let is_misread =
            self.all_wrong(|a| a.excess().map_or(true, |_| a.given == Given::Wrong(0)));
        let ends_with = |end| move |answer: &Answer| answer.input_end == end;
        // A program that always prints one number may pass that case by luck.
        let lucky_number = self.right.first().and_then(|answer| answer.expected).map(Given::Wrong);
        let only_bare_passes = self.wrong.len() >= 3
            && !self.right.is_empty()
            && self.right.iter().all(|answer| answer.input_end == InputEnd::Nothing)
            && self.all_wrong(|answer| answer.input_end != InputEnd::Nothing)
            && self.all_wrong(|answer| Some(answer.given) != lucky_number);
        if only_bare_passes && depths(&self.wrong).first() < depths(&self.right).last() {
            Some(LINE_END.after("only the case with no final newline passes"))
        } else if is_misread && self.only(ends_with(InputEnd::Nothing)) {
            Some(LAST_CHARACTER.after("only the case with no final newline fails"))
        } else if is_misread && self.only(ends_with(InputEnd::Crlf)) {
            Some(CARRIAGE_RETURN.after("only the case that ends in CRLF fails"))
        } else {
            None
        }
    }

    fn among_text(&self) -> Option<String> {
        let works =
            |at: usize| self.all_wrong(|a| matches!(a.given, Given::AmongText(found) if found[at]));
        (0..4).any(works).then(|| DEBUG_OUTPUT.after("the right number is there, among other text"))
    }

    /// The solved board and an unreachable goal often have code of their own, and may be right.
    fn off_by_a_constant(&self) -> Option<String> {
        let moved = |answer: &&Answer| answer.depth() > Some(0);
        let wrong: Vec<_> = self.wrong.iter().copied().filter(moved).collect();
        let amount = wrong.first()?.excess()?;
        let fits = depths(&wrong).len() >= 3
            && wrong.iter().all(|answer| answer.excess() == Some(amount))
            && !self.right.iter().any(moved);
        let way = if amount > 0 { "high" } else { "low" };
        fits.then(|| {
            COUNTING.after(&format!("every number of moves is {} too {way}", amount.abs()))
        })
    }

    fn one_kind_of_board(&self) -> Option<String> {
        let reachable = |answer: &Answer| answer.puzzle.filter(|_| answer.depth() > Some(0));
        let starts_blank = |a: &Answer| reachable(a).is_some_and(|p| p.start.blank() == 0);
        let has_other_parity =
            |a: &Answer| reachable(a).is_some_and(|p| is_odd(p.goal) != is_odd(CORNER_GOAL));
        let is_no_chance =
            depths(&self.wrong).len() >= 2 || self.all_wrong(|a| a.excess().is_none());
        if is_no_chance
            && self.only(starts_blank)
            && depths(&self.wrong).first() < depths(&self.right).last()
        {
            Some(LEADING_ZERO.after("only the boards that start with the blank fail"))
        } else if self.all_wrong(|a| a.given == Given::Wrong(-1)) && self.only(has_other_parity) {
            Some(
                PARITY.after(
                    "it gives -1 for just the goals that have the other parity than 123456780",
                ),
            )
        } else {
            None
        }
    }

    /// Every path between two boards has the same parity, so a detour adds an even number.
    fn too_high(&self) -> Option<String> {
        let is_detour = |excess| excess > 0 && excess % 2 == 0;
        let is_sentinel = self.given_alike() && self.all_wrong(|a| a.excess() > Some(MOST_DETOUR));
        let fits = self.all_wrong(|a| a.excess().is_some_and(is_detour))
            && !is_sentinel
            && self.has_a_search();
        let seen =
            "each wrong answer is too high by an even number, so its path is not the shortest";
        fits.then(|| NOT_SHORTEST.after(seen))
    }

    fn deepest(&self) -> Option<String> {
        let (right, wrong) = (depths(&self.right), depths(&self.wrong));
        let (&deepest_right, &first_wrong) = (right.last()?, wrong.first()?);
        let is_cap = self.given_alike() && (wrong.len() >= 2 || first_wrong >= DEEP);
        let gives_up = |a: &Answer| a.given != Given::OverLimit && (is_cap || a.excess().is_none());
        let gets_far = right.len() >= 3 && (deepest_right >= FAR || first_wrong >= DEEP);
        let fits = gets_far && deepest_right < first_wrong && self.all_wrong(gives_up);
        let cause = if self.all_wrong(|a| a.given == Given::Crash) { OUTGROWN } else { DEPTH_CAP };
        let seen = format!("only the deepest boards fail; it is right at {deepest_right} moves");
        fits.then(|| cause.after(&seen))
    }

    /// A move that wraps keeps that parity too.
    fn too_low(&self) -> Option<String> {
        let is_shortcut = |a: &Answer| {
            a.given != Given::Wrong(0) && a.excess().is_some_and(|n| n < 0 && n % 2 == 0)
        };
        let fits = self.all_wrong(is_shortcut) && self.has_a_search();
        fits.then(|| ROW_WRAP.after("each wrong answer is too low, so a move broke the rules"))
    }

    /// Whether it gives one number for all the reachable goals that it gets wrong.
    fn given_alike(&self) -> bool {
        let reachable: Vec<_> = self.wrong.iter().filter(|a| a.depth().is_some()).collect();
        reachable.windows(2).all(|two| two[0].given == two[1].given)
    }

    /// Whether enough is right, or alike in parity, to show that it counts moves at all.
    fn has_a_search(&self) -> bool {
        let is_constant = self.given_alike() && depths(&self.wrong).len() >= 2;
        !is_constant
            && (depths(&self.right).range(1..).count() >= 2 || depths(&self.wrong).len() >= 4)
    }
}

/// Whether the tiles have an odd number of inversions.
fn is_odd(board: Cells) -> bool {
    let tiles = board.0;
    let smaller_after =
        |at: usize| tiles[at..].iter().filter(move |&&t| t != b'0' && t < tiles[at]);
    (0..9).flat_map(smaller_after).count() % 2 == 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::oracle::{Puzzle, CENTRE_GOAL};
    use Given::{Crash, OverLimit, Right, Unreadable, Wrong};

    const DEPTHS: [i64; 9] = [0, 1, 2, 4, 5, 9, 12, 30, -1];

    /// The note on answers at `depths`. The board at 2 starts with the blank, and the goal at 9 has
    /// the other parity. The input at 4 ends in CRLF, and that at 5 in nothing.
    fn note_at(depths: &[i64], given: impl Fn(i64) -> Given) -> String {
        let answer = |&depth: &i64| Answer {
            expected: Some(depth),
            given: Some(given(depth)).filter(|&given| given != Wrong(depth)).unwrap_or(Right),
            puzzle: Some(Puzzle {
                start: Cells::of(if depth == 2 { "023156478" } else { "123056478" }),
                goal: if depth == 9 { CENTRE_GOAL } else { CORNER_GOAL },
            }),
            input_end: match depth {
                4 => InputEnd::Crlf,
                5 => InputEnd::Nothing,
                _ => InputEnd::Newline,
            },
        };
        note(&depths.iter().map(answer).collect::<Vec<_>>()).unwrap_or_default()
    }

    fn at(depths: &'static [i64], given: Given) -> impl Fn(i64) -> Given {
        move |depth| if depths.contains(&depth) { given } else { Right }
    }

    #[track_caller]
    fn assert_cause(cause: Cause, given: impl Fn(i64) -> Given) {
        let note = note_at(&DEPTHS, given);
        assert!(note.ends_with(&cause.after("")), "{note}");
    }

    #[test]
    fn a_kind_of_case_that_fails_alone_is_named() {
        assert_cause(SOLVED, at(&[0], Wrong(2)));
        assert_cause(UNREACHABLE, at(&[-1], OverLimit));
        assert_cause(LEADING_ZERO, at(&[2], Crash));
        assert_cause(PARITY, at(&[9], Wrong(-1)));
        assert_cause(CARRIAGE_RETURN, at(&[4], Wrong(-1)));
        assert_cause(LAST_CHARACTER, at(&[5], Wrong(0)));
        assert_cause(LINE_END, |depth| if depth == 5 { Right } else { Unreadable });
        let mut answers = vec![Answer { expected: Some(1), ..Answer::default() }; 2];
        answers.push(Answer { given: Unreadable, ..Answer::default() });
        assert!(note(&answers).unwrap().ends_with(&NO_CASES.after("")));
    }

    #[test]
    fn a_constant_error_is_named_with_its_amount() {
        assert!(note_at(&DEPTHS, |depth| Wrong(depth + 1))
            .starts_with("every number of moves is 1 too high"));
        assert!(note_at(&[0, 3, 4, 9], |d| Wrong((d - 2).max(0)))
            .starts_with("every number of moves is 2 too low"));
        assert_cause(COUNTING, |depth| if depth > 0 { Wrong(depth + 2) } else { Right });
    }

    #[test]
    fn an_even_error_is_a_detour_or_a_shortcut_wherever_it_falls() {
        for depth in [2, 4, 5, 9, 12, 30] {
            assert_cause(NOT_SHORTEST, |d| Wrong(if d == depth { d + 2 } else { d }));
        }
        assert_cause(NOT_SHORTEST, |depth| Wrong(if depth > 0 { 101 * depth } else { depth }));
        assert_cause(ROW_WRAP, at(&[9], Wrong(7)));
        assert_cause(ROW_WRAP, |depth| Wrong(if depth >= 9 { depth - 2 } else { depth }));
        let note = note_at(&[0, 1, 2, 9], at(&[9], Wrong(7)));
        assert!(note.ends_with(&ROW_WRAP.after("")), "{note}");
    }

    #[test]
    fn giving_up_on_the_deepest_is_a_cap_whatever_is_printed() {
        for given in [Wrong(28), Wrong(-1), Wrong(0), Wrong(100), Wrong(31), Unreadable] {
            assert_cause(DEPTH_CAP, at(&[30], given));
        }
        assert!(note_at(&[0, 1, 4, 30], at(&[30], Wrong(28))).ends_with(&DEPTH_CAP.after("")));
        assert_cause(OUTGROWN, at(&[30, -1], Crash));
        assert_cause(DEPTH_CAP, at(&[12, 30], Wrong(10)));
        assert_cause(DEPTH_CAP, at(&[12, 30], Wrong(32)));
    }

    #[test]
    fn other_text_counts_only_if_one_reading_finds_every_answer() {
        let found = |at| Given::AmongText(std::array::from_fn(|reading| reading == at));
        assert_cause(DEBUG_OUTPUT, |_| found(3));
        assert_eq!(note_at(&DEPTHS, |depth| found(usize::from(depth > 4))), "");
    }

    #[test]
    fn without_evidence_there_is_no_note() {
        for constant in [-1, 0, 4, 5, 100] {
            assert_eq!(note_at(&DEPTHS, |_| Wrong(constant)), "", "{constant}");
            assert_eq!(note_at(&[2, 4, 6, 12, 30], |_| Wrong(constant)), "", "{constant}");
        }
        for given in [Right, Crash, Unreadable, OverLimit] {
            assert_eq!(note_at(&DEPTHS, |_| given), "");
        }
        // Too few cases.
        for given in [Wrong(2), Wrong(5), Wrong(6), Crash] {
            assert_eq!(note_at(&[4], |_| given) + &note_at(&[1, 4], at(&[4], given)), "");
        }
        assert_eq!(
            note_at(&[1, 4], |depth| Wrong(depth + 1)) + &note_at(&[0, 1], at(&[0], Crash)),
            ""
        );
        assert_eq!(note_at(&DEPTHS, |depth| if depth > 4 { Crash } else { Right }), "");
        // A slow search has no cap, and no path is an odd number of moves off.
        assert_eq!(note_at(&DEPTHS, at(&[30], OverLimit)), "");
        for given in [Wrong(8), Wrong(10), Crash] {
            assert_eq!(note_at(&DEPTHS, at(&[9], given)), "");
        }
        assert_eq!(note_at(&DEPTHS, at(&[12], Wrong(0))), "");
    }

    #[test]
    fn a_pattern_holds_up_to_its_edge_and_no_further() {
        assert_cause(ROW_WRAP, at(&[9], Wrong(5)));
        assert_cause(NOT_SHORTEST, at(&[30], Wrong(50)));
        assert_cause(DEPTH_CAP, at(&[30], Wrong(52)));
        // Of two boards at one depth, only one fails, so depth is not the reason.
        let one_of_two = std::cell::Cell::new(Right);
        let given = |depth| if depth == 30 { one_of_two.replace(Wrong(-1)) } else { Right };
        assert_eq!(note_at(&[1, 4, 9, 30, 30], given), "");
    }
}
