//! Which boards a stress test tries, and in what order.

use crate::judge::{layout::fixed_goal, Case};
use crate::oracle::{random::Random, Oracle, Puzzle};
use puzzle_io::formats::{Format, Shape};
use std::collections::BTreeMap;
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

#[derive(Clone, Copy, Debug)]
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
        let goals = fixed_goal(format).map_or_else(|| random.goals().into(), |goal| vec![goal]);
        // As unsigned numbers, the answers sort with -1 last.
        let mut by_answer = BTreeMap::<u32, Vec<Puzzle>>::new();
        for Oracle { goal, layers, .. } in goals.into_iter().map(Oracle::new) {
            for (boards, distance) in layers.iter().zip(0..) {
                let puzzles = boards.iter().map(|&start| Puzzle { start, goal });
                by_answer.entry(distance).or_default().extend(puzzles);
            }
            if !format.always_solvable {
                let twins = layers.iter().flatten().map(|b| Puzzle { start: b.twin(), goal });
                by_answer.entry(u32::MAX).or_default().extend(twins);
            }
        }
        let layers = by_answer.into_iter().map(|(answer, mut puzzles)| {
            random.shuffle(&mut puzzles);
            Layer { answer: answer as i32, puzzles, handed_out: 0, tried: 0 }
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

pub(super) fn name_of(format: &Format, Puzzle { start, goal }: Puzzle) -> String {
    match format.shape {
        Shape::Start { .. } => start.to_string(),
        Shape::Pair | Shape::Cases => format!("{start} to {goal}"),
    }
}

pub fn case_of(format: &Format, picks: &[Pick]) -> Case {
    let name = match (picks.len(), name_of(format, deepest(picks).puzzle)) {
        (1, name) => name,
        (count, name) => format!("a batch of {count} with {name}"),
    };
    let (puzzles, answers): (Vec<_>, Vec<_>) = picks.iter().map(|p| (p.puzzle, p.answer)).unzip();
    Case::of(name, format, &puzzles, &answers)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    const COST: Duration = Duration::from_millis(1);

    #[test]
    fn each_board_that_the_problem_allows_comes_once_with_its_answer() {
        for (name, boards, farthest) in [("p1379", 181_440, 30), ("acwing", 362_880, 31)] {
            let format = Format::named(name).unwrap();
            let oracle = Oracle::new(fixed_goal(format).unwrap());
            let (mut plan, mut seen) = (Plan::new(format), HashSet::new());
            while let Some(trial) = plan.next_trial() {
                let Pick { puzzle, answer, .. } = trial.picks[0];
                assert!(plan.left() > 0 && seen.insert(puzzle.start));
                assert_eq!(answer, oracle.answer(puzzle.start));
                plan.record(&trial, COST);
            }
            assert_eq!((seen.len(), plan.tried(), plan.left()), (boards, boards, 0));
            assert_eq!(plan.complete_distance(), Some(farthest));
        }
    }

    #[test]
    fn batches_repeat_a_puzzle_vary_the_goal_and_soon_meet_every_distance() {
        let (mut plan, mut picks) = (Plan::new(Format::named("cases").unwrap()), Vec::new());
        for _ in 0..24 {
            let trial = plan.next_trial().unwrap();
            assert!(trial.picks.len() == 4 && trial.picks[0].puzzle == trial.picks[3].puzzle);
            plan.record(&trial, COST);
            picks.extend(trial.picks);
        }
        assert_eq!(
            picks.iter().map(|pick| pick.puzzle.goal.blank()).collect::<HashSet<_>>().len(),
            9
        );
        assert!((-1..=31).all(|answer| picks.iter().any(|pick| pick.answer == answer)));
        // The 36 boards of the sweep are the nine goals, their 24 neighbours and three more.
        assert_eq!((plan.tried(), plan.complete_distance()), (72, Some(1)));
    }
}
