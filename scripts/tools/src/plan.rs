//! Which boards a stress test tries, in what order, and what that has covered.

use crate::cases::{input_for, Case};
use crate::oracle::{Cells, Oracle, Puzzle};
use crate::random::Random;
use puzzle_io::formats::{Format, Shape};
use std::time::Duration;

/// Each alone is slow on some mistakes, so they share the time equally.
#[derive(Clone, Copy)]
enum Way {
    /// Every board, in order of distance. Finds rare mistakes near the goal.
    Sweep,
    /// One board of each distance in turn. Finds a depth cap at once.
    Sample,
}

/// The puzzles at one distance, shuffled. The unreachable ones come as the last layer.
struct Layer {
    answer: i32,
    puzzles: Vec<Puzzle>,
    handed_out: usize,
    tried: usize,
}

#[derive(Clone, Copy)]
pub struct Pick {
    pub puzzle: Puzzle,
    pub answer: i32,
    /// Lower is simpler.
    pub layer: usize,
}

/// The puzzles of one input.
pub struct Trial {
    pub picks: Vec<Pick>,
    /// The picks after this many are repeats.
    distinct: usize,
    way: Way,
}

pub struct Plan {
    format: &'static Format,
    layers: Vec<Layer>,
    /// Only the layers before this one could hold a simpler failure.
    failed_layer: Option<usize>,
    spent: [Duration; 2],
    turn: usize,
    random: Random,
}

impl Plan {
    pub fn new(format: &'static Format) -> Plan {
        let mut random = Random::seeded(8);
        let goals = match format.shape {
            Shape::Start { goal } => vec![Cells::of(&format!("{goal:09x}"))],
            Shape::Pair | Shape::Cases => random.goals().into(),
        };
        let (boards, mut by_answer) =
            (Cells::all(), std::collections::BTreeMap::<_, Vec<_>>::new());
        for oracle in goals.into_iter().map(Oracle::new) {
            for &start in &boards {
                let answer = oracle.answer(start);
                if answer >= 0 || !format.always_solvable {
                    by_answer
                        .entry((answer < 0, answer))
                        .or_default()
                        .push(Puzzle { start, goal: oracle.goal });
                }
            }
        }
        let layers = by_answer.into_iter().map(|((_, answer), mut puzzles)| {
            random.shuffle(&mut puzzles);
            Layer { answer, puzzles, handed_out: 0, tried: 0 }
        });
        let layers = layers.collect();
        Plan { format, layers, failed_layer: None, spent: Default::default(), turn: 0, random }
    }

    /// `None` once no board is left that could be a simpler failure.
    pub fn next_trial(&mut self) -> Option<Trial> {
        let [sweeping, sampling] = self.spent;
        let way = if sweeping <= sampling { Way::Sweep } else { Way::Sample };
        let mut picks = vec![self.pick(way)?];
        let mut distinct = 1;
        if let Shape::Cases = self.format.shape {
            picks.extend((0..2).filter_map(|_| self.pick(way)));
            self.random.shuffle(&mut picks);
            distinct = picks.len();
            // State that is kept between cases does most harm when a puzzle comes again.
            picks.push(picks[0]);
        }
        Some(Trial { picks, distinct, way })
    }

    fn pick(&mut self, way: Way) -> Option<Pick> {
        let end = self.failed_layer.unwrap_or(self.layers.len());
        let first = match way {
            Way::Sweep => 0,
            Way::Sample => self.turn.min(end),
        };
        let has_more = |&at: &usize| self.layers[at].handed_out < self.layers[at].puzzles.len();
        let at = (first..end).chain(0..first).find(has_more)?;
        if let Way::Sample = way {
            self.turn = at + 1;
        }
        let layer = &mut self.layers[at];
        layer.handed_out += 1;
        Some(Pick { puzzle: layer.puzzles[layer.handed_out - 1], answer: layer.answer, layer: at })
    }

    pub fn record(&mut self, trial: &Trial, cost: Duration) {
        self.spent[trial.way as usize] += cost;
        for pick in &trial.picks[..trial.distinct] {
            self.layers[pick.layer].tried += 1;
        }
    }

    /// Whether these puzzles are the simplest failure yet.
    pub fn record_failure(&mut self, picks: &[Pick]) -> bool {
        let layer = deepest(picks).layer;
        let is_simplest = self.failed_layer.map_or(true, |known| layer < known);
        if is_simplest {
            self.failed_layer = Some(layer);
        }
        is_simplest
    }

    pub fn tried(&self) -> usize {
        self.layers.iter().map(|layer| layer.tried).sum()
    }

    /// The boards that are still worth trying.
    pub fn left(&self) -> usize {
        let worthwhile = &self.layers[..self.failed_layer.unwrap_or(self.layers.len())];
        worthwhile.iter().map(|layer| layer.puzzles.len() - layer.tried).sum()
    }

    /// The greatest distance up to which every board was tried.
    pub fn complete_distance(&self) -> Option<i32> {
        let complete = self.layers.iter().take_while(|layer| layer.tried == layer.puzzles.len());
        complete.map(|layer| layer.answer).max()
    }
}

/// `picks` is never empty.
pub fn deepest(picks: &[Pick]) -> Pick {
    *picks.iter().max_by_key(|pick| pick.layer).expect("a puzzle")
}

/// Named for its deepest puzzle.
pub fn case_of(format: &Format, picks: &[Pick]) -> Case {
    let Puzzle { start, goal } = deepest(picks).puzzle;
    let name = match format.shape {
        Shape::Start { .. } => start.to_string(),
        Shape::Pair | Shape::Cases => format!("{start} to {goal}"),
    };
    let puzzles: Vec<_> = picks.iter().map(|pick| pick.puzzle).collect();
    let answer = picks.iter().flat_map(|pick| format!("{}\n", pick.answer).into_bytes()).collect();
    Case { name, input: input_for(format, &puzzles), answer }
}
