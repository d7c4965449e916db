//! Whether the wrong answers are the right numbers among other text, such as a prompt.

use super::answers::lines_of_numbers;
use super::cause::{usually, EXTRA_OUTPUT};
use crate::judge::{Case, Run};

/// Where the right number is in a wrong answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RightNumber {
    AmongText,
    /// It is there, but so is every tile, and it may be a cell of a board that was printed.
    PerhapsACell,
    Missing,
}

/// `None` unless the run is a wrong answer, and the right one is numbers.
pub fn right_number(case: &Case, run: &Run) -> Option<RightNumber> {
    if !run.is_wrong_answer() {
        return None;
    }
    let expected = lines_of_numbers(&case.answer).filter(|numbers| !numbers.is_empty())?;
    let text = String::from_utf8_lossy(&run.output.stdout);
    let words = || text.split(|c: char| !c.is_ascii_digit() && c != '-');
    let numbers = || words().filter_map(|word| word.parse::<i64>().ok());
    let mut rest = numbers();
    let has_each_in_turn = expected.iter().all(|&wanted| rest.any(|number| number == wanted));
    let has_every_tile = || (1..=8).all(|tile| numbers().any(|number| number == tile));
    Some(if !has_each_in_turn {
        RightNumber::Missing
    } else if expected.iter().all(|number| (0..=8).contains(number)) && has_every_tile() {
        RightNumber::PerhapsACell
    } else {
        RightNumber::AmongText
    })
}

#[derive(Default)]
pub struct ExtraText {
    /// The name of the first case whose output has the right number.
    first: Option<String>,
    among_text: usize,
    /// The names of the cases whose output lacks it.
    missing: Vec<String>,
}

impl ExtraText {
    pub fn add(&mut self, case: &Case, number: RightNumber) {
        if number == RightNumber::Missing {
            return self.missing.push(case.name.clone());
        }
        self.first.get_or_insert_with(|| case.name.clone());
        self.among_text += usize::from(number == RightNumber::AmongText);
    }

    pub fn is_in_every_wrong_answer(&self) -> bool {
        self.first.is_some() && self.missing.is_empty()
    }

    /// Debug output may hold any number by chance, so most wrong answers must have theirs.
    pub fn note(&self) -> Option<String> {
        let seen =
            format!("on {}, the right number is there, among other text", self.first.as_ref()?);
        let note = usually(EXTRA_OUTPUT, &seen);
        let cases = match &self.missing[..] {
            [] => return Some(note),
            missing if missing.len() >= self.among_text => return None,
            [only] => only.clone(),
            [first, more @ ..] => format!("{first} and {} more", more.len()),
        };
        Some(format!("{note}\nThat is not all: on {cases}, the right number is missing"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use RightNumber::*;

    fn case(answer: &str) -> Case {
        Case {
            name: format!("{answer}.in"),
            input: vec![],
            answer: answer.into(),
            ..Case::default()
        }
    }

    #[test]
    fn the_right_numbers_are_found_among_other_text_in_their_order() {
        for (answer, stdout, found) in [
            ("4\n-1", "Case 1: 4\nCase 2: -1 (12 ms)", Some(AmongText)),
            ("4\n-1", "-1, then 4", Some(Missing)),
            ("4", "14 moves", Some(Missing)),
            ("4", "-4!", Some(Missing)),
            ("4", "2 8 3\n1 _ 4\n7 6 5\n99", Some(PerhapsACell)),
            ("9", "2 8 3\n1 _ 4\n7 6 5\n9", Some(AmongText)),
            ("", "0", None),
            ("4", "4", None),
        ] {
            let run = Run::printing(stdout, answer.as_bytes());
            assert_eq!(right_number(&case(answer), &run), found, "{stdout}");
        }
    }

    #[test]
    fn it_is_named_if_most_have_the_number_and_those_that_lack_it_are_named_too() {
        let note = |numbers: &[RightNumber]| {
            let mut tally = ExtraText::default();
            (1..).zip(numbers).for_each(|(at, &number)| tally.add(&case(&at.to_string()), number));
            tally.note()
        };
        let named = usually(EXTRA_OUTPUT, "on 1.in, the right number is there, among other text");
        let but =
            |cases| format!("{named}\nThat is not all: on {cases}, the right number is missing");
        assert_eq!(note(&[PerhapsACell]), Some(named.clone()));
        assert_eq!(note(&[AmongText, Missing, AmongText]), Some(but("2.in")));
        let two_of_five = [AmongText, AmongText, Missing, AmongText, Missing];
        assert_eq!(note(&two_of_five), Some(but("3.in and 1 more")));
        for numbers in [&[AmongText, Missing][..], &[PerhapsACell, PerhapsACell, Missing], &[]] {
            assert_eq!(note(numbers), None);
        }
    }
}
