//! A guess at the usual cause must include the mistake that was made.

use crate::members::{self, Members, Mistake};
use crate::{puzzles_of, Solved};
use puzzle_io::formats::Format;
use puzzle_tools::oracle::{Cells, Oracle, Puzzle};
use puzzle_tools::{fixed_goal, note_on_pattern, random::Random, Answer, Given};
use std::{collections::BTreeMap, fmt, thread};

const SEEDED_FOLDERS: usize = 200;
const FEWEST_BOARDS: usize = 5;
const MOST_BOARDS: usize = 20;

/// Folders share their boards, so that a search meets each board once.
struct Folders {
    boards: Vec<Solved>,
    /// Each is a list of places in `boards`.
    folders: Vec<Vec<usize>>,
}

impl Folders {
    fn ours(format: &Format) -> Folders {
        let boards = puzzles_of(format);
        Folders { folders: vec![(0..boards.len()).collect()], boards }
    }

    /// Half are spread over the depths, as a teacher's are. The rest are shuffled boards, and so deep.
    fn seeded(format: &Format) -> Folders {
        let (oracle, mut random) = (Oracle::new(fixed_goal(format).unwrap()), Random::seeded(1));
        let mut one_of = |boards: &[Cells]| {
            let start = boards[random.below(boards.len())];
            Solved { puzzle: Puzzle { start, goal: oracle.goal }, moves: oracle.answer(start) }
        };
        let mut boards: Vec<_> = oracle.layers.iter().map(|layer| one_of(layer)).collect();
        let (depths, reachable) = (boards.len(), oracle.layers.concat());
        boards.extend((0..MOST_BOARDS).map(|_| one_of(&reachable)));
        let folder = |number: usize| {
            let places = if number % 2 == 0 { 0..depths } else { depths..boards.len() };
            let mut places: Vec<_> = places.collect();
            random.shuffle(&mut places);
            places.truncate(FEWEST_BOARDS + random.below(MOST_BOARDS - FEWEST_BOARDS + 1));
            places
        };
        Folders { folders: (0..SEEDED_FOLDERS).map(folder).collect(), boards }
    }

    fn guesses(&self) -> Vec<Guess> {
        let mut guesses = Vec::new();
        for Members { mistake, search, printings } in members::all() {
            let found: Vec<_> = self.boards.iter().map(|b| search.answer(b.puzzle)).collect();
            for printing in printings {
                let answer = |&at: &usize| self.answer(at, printing.of(found[at]));
                for folder in &self.folders {
                    let answers: Vec<_> = folder.iter().map(answer).collect();
                    guesses.extend(note_on_pattern(&answers).map(|note| Guess {
                        mistake,
                        is_true: mistake.is_named_in(&note),
                        member: format!("{search:?}, {printing:?}"),
                    }));
                }
            }
        }
        guesses
    }

    fn answer(&self, at: usize, printed: Option<i32>) -> Answer {
        let Solved { puzzle, moves } = self.boards[at];
        Answer {
            expected: Some(moves.into()),
            given: match printed {
                Some(number) if number == moves => Given::Right,
                Some(number) => Given::Wrong(number.into()),
                None => Given::NoNumber,
            },
            has_no_puzzle: false,
            starts_with_blank: puzzle.start.blank() == 0,
            line_end: "\n",
        }
    }
}

struct Guess {
    mistake: Mistake,
    is_true: bool,
    member: String,
}

#[derive(Default)]
struct Score {
    guesses: BTreeMap<Mistake, usize>,
    /// How often each member is given a guess that leaves out its mistake.
    misled: BTreeMap<String, usize>,
}

impl Score {
    /// Over both usual goals.
    fn on(folders: fn(&Format) -> Folders) -> Score {
        let guesses_in = |name| move || folders(Format::named(name).unwrap()).guesses();
        let threads = ["p1379", "aoj"].map(|name| thread::spawn(guesses_in(name)));
        let mut score = Score::default();
        for guess in threads.into_iter().flat_map(|thread| thread.join().unwrap()) {
            *score.guesses.entry(guess.mistake).or_default() += 1;
            if !guess.is_true {
                *score.misled.entry(guess.member).or_default() += 1;
            }
        }
        score
    }

    fn total(&self) -> usize {
        self.guesses.values().sum()
    }

    fn misses(&self) -> usize {
        self.misled.values().sum()
    }

    /// Or else silence would pass.
    #[track_caller]
    fn assert_guesses(&self, fewest: fn(Mistake) -> usize) {
        for Members { mistake, .. } in members::all() {
            let guesses = self.guesses.get(&mistake).copied().unwrap_or(0);
            assert!(guesses >= fewest(mistake), "too few guesses for {mistake:?}");
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.misled.iter().try_for_each(|(member, times)| writeln!(f, "{times:4} {member}"))?;
        let (misses, total) = (self.misses(), self.total());
        write!(f, "{misses} of {total} guesses leave out the true cause: {:?}", self.guesses)
    }
}

const IF_MISLED: &str = "with the cases of testdata/p1379 and testdata/standard, the programs \
    listed above get a hint that leaves out their mistake. If you have just added a case, their \
    answers to it fit another cause by chance: take another board, or keep yours in a folder for \
    --cases. Otherwise mend the rule in src/explain/patterns.rs";

#[test]
fn on_our_cases_every_guess_includes_the_true_cause() {
    let score = Score::on(Folders::ours);
    println!("{score}");
    assert!(score.misses() == 0, "{IF_MISLED}");
    // A new case may fit no pattern, so only the seeded folders hold the counts.
    score.assert_guesses(|_| 1);
}

#[test]
fn on_seeded_folders_99_guesses_in_100_include_the_true_cause() {
    let score = Score::on(Folders::seeded);
    println!("{score}");
    assert!(100 * score.misses() <= score.total());
    score.assert_guesses(|mistake| match mistake {
        Mistake::Cap => 10_132,
        Mistake::SmallQueue => 3_720,
        Mistake::Wrap => 7_080,
        Mistake::HighEstimate => 2_788,
        Mistake::Collision => 3_663,
        Mistake::Count => 1_631,
    });
}
