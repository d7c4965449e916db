//! A folder's cases, read one at a time.

use super::layout::puzzles_in;
use super::{case_files, doubt, Case};
use crate::program::files::{self, extension};
use puzzle_io::formats::Format;
use std::cell::OnceCell;
use std::collections::{hash_map::DefaultHasher, BTreeMap, BTreeSet};
use std::fs;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};

pub struct Suite {
    entries: Vec<Entry>,
    format: &'static Format,
    /// Ours get the format's layout, and lose those that it forbids. The user's keep their layout.
    is_the_users: bool,
    /// Looked for only when a failure calls for it, and then once.
    has_input_in_format: OnceCell<bool>,
    /// A line for each kind of file or folder that looks like part of the cases, but is not used.
    pub unused: Vec<String>,
}

struct Entry {
    input: PathBuf,
    /// Its `.out` and `.ans` files.
    answers: Vec<PathBuf>,
    /// Taken before any program runs, since one might overwrite the files by their whole path.
    fingerprint: Option<u64>,
}

/// Why an input cannot be used.
#[derive(Debug)]
pub struct UnusableCase {
    pub name: String,
    pub cause: &'static str,
}

impl Suite {
    pub fn of_the_user(folder: &Path, format: &'static Format) -> Suite {
        let (mut folders, paths): (Vec<_>, Vec<_>) =
            files::list(folder).unwrap_or_default().into_iter().partition(|path| path.is_dir());
        let with_extension = |wanted| paths.iter().filter(move |path| extension(path) == wanted);
        let stems: BTreeSet<_> = with_extension("in").map(|input| input.file_stem()).collect();
        let (mut answers, mut strays) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for answer in with_extension("out").chain(with_extension("ans")) {
            if stems.contains(&answer.file_stem()) {
                answers.entry(answer.file_stem()).or_default().push(answer.clone());
            } else {
                strays.push(format!("{} has no .in file, so it is not used", files::name(answer)));
            }
        }
        let entry = |input: &PathBuf| {
            let answers = answers.get(&input.file_stem()).cloned().unwrap_or_default();
            let mut entry = Entry { input: input.clone(), answers, fingerprint: None };
            entry.fingerprint = entry.read().ok().as_ref().map(fingerprint);
            entry
        };
        let inputs =
            paths.iter().filter(|path| extension(path) == "in" || misnaming(path).is_some());
        let entries: Vec<_> = inputs.map(entry).collect();

        let rivals = entries.iter().filter_map(Entry::disagreement).collect();
        folders.retain(|path| is_or_holds_an_input(path, 3));
        let folders = folders.iter().map(|path| files::name(path));
        let skip =
            |name| format!("the sub-folder {name} is not used; give it to --cases by itself");
        let kinds = [strays, rivals, folders.map(skip).collect()];
        let unused = kinds.iter().filter_map(|notes| first_with_count(notes)).collect();
        Suite { entries, format, is_the_users: true, has_input_in_format: OnceCell::new(), unused }
    }

    /// Only the input that the format's problem allows, from the fewest moves to the most.
    pub fn in_layout(folder: &Path, format: &'static Format) -> Suite {
        let mut suite = Suite::of_the_user(folder, format);
        // A solved board shows the least of a program, so it comes last.
        let place = |case: Case| (case.most_moves() == 0, case.most_moves());
        suite.entries.sort_by_cached_key(|entry| entry.read().ok().map(place));
        Suite { is_the_users: false, ..suite }
    }

    pub fn cases(&self) -> impl Iterator<Item = Result<Case, UnusableCase>> + '_ {
        self.entries.iter().filter_map(|entry| match entry.read_unchanged() {
            Ok(case) if self.is_the_users => Some(Ok(Case { is_the_users: true, ..case })),
            Ok(case) if !self.format.odd_line_ends => lay_out_again(case, self.format).map(Ok),
            unchanged => Some(unchanged),
        })
    }

    /// If our reader takes none of the inputs, the folder is in a format that we lack.
    pub fn has_input_in_format(&self) -> bool {
        let mut inputs = self.entries.iter().filter_map(|entry| read_file(&entry.input));
        let is_taken = |saved| puzzles_in(self.format, &case_files::as_seen(saved)).is_ok();
        *self.has_input_in_format.get_or_init(|| inputs.any(is_taken))
    }
}

impl Entry {
    fn unusable(&self, cause: &'static str) -> UnusableCase {
        UnusableCase { name: files::name(&self.input), cause }
    }

    fn read(&self) -> Result<Case, UnusableCase> {
        if let Some(cause) = misnaming(&self.input) {
            return Err(self.unusable(cause));
        }
        let missing = self.unusable("its answer is missing: no .out or .ans file");
        let both = read_file(&self.input).zip(read_file(self.answers.first().ok_or(missing)?));
        let (input, saved) = both.ok_or(self.unusable("cannot read it or its answer"))?;
        if self.disagreement().is_some() {
            return Err(self.unusable("it has two answers that differ"));
        }
        let [input, seen] = [input, saved.clone()].map(case_files::as_seen);
        if let Some(cause) = doubt::fault_in_files(&input, &seen) {
            return Err(self.unusable(cause));
        }
        let mut other_readings = case_files::readings(&saved);
        let answer = other_readings.remove(0);
        Ok(Case {
            name: files::name(&self.input),
            input,
            answer,
            other_readings,
            ..Case::default()
        })
    }

    fn read_unchanged(&self) -> Result<Case, UnusableCase> {
        let case = self.read();
        match self.fingerprint == case.as_ref().ok().map(fingerprint) {
            true => case,
            false => Err(self.unusable("it or its answer has been changed since judging began")),
        }
    }

    /// People use either name for what their own program wrote, so neither file can be trusted.
    fn disagreement(&self) -> Option<String> {
        let (first, others) = self.answers.split_first()?;
        let is_rival = |other: &&PathBuf| match (read_clean(first), read_clean(other)) {
            (Some(first), Some(other)) => first != other,
            _ => false,
        };
        let [first, rival] = [first, others.iter().find(is_rival)?].map(|path| files::name(path));
        Some(format!("{first} and {rival} differ; delete the one that is not the answer"))
    }
}

/// Notepad saves `2.in` as `2.in.txt`. A mere copy of `2.in` leaves nothing unjudged.
fn misnaming(path: &Path) -> Option<&'static str> {
    let meant = path.with_extension("");
    if extension(path) != "txt" || extension(&meant) != "in" {
        return None;
    }
    match read_clean(path) {
        None => Some("cannot read it"),
        _ if !meant.exists() => Some("rename it to end in .in, without the .txt"),
        text if text == read_clean(&meant) => None,
        _ => Some("it differs from the .in file of its name; keep one, or give it a new NAME.in"),
    }
}

fn fingerprint(case: &Case) -> u64 {
    let mut hasher = DefaultHasher::new();
    case.hash(&mut hasher);
    hasher.finish()
}

/// `None` if the format's problem forbids the case.
fn lay_out_again(case: Case, format: &Format) -> Option<Case> {
    let case = case.in_layout(format).ok().flatten().unwrap_or(case);
    (!format.always_solvable || !case.answer.starts_with(b"-1")).then_some(case)
}

fn first_with_count(notes: &[String]) -> Option<String> {
    match notes {
        [first, _, ..] => Some(format!("{first} (the first of {} like it)", notes.len())),
        _ => notes.first().cloned(),
    }
}

/// Looks `depth` folders deep.
fn is_or_holds_an_input(path: &Path, depth: u32) -> bool {
    let has_one = |inside: Vec<PathBuf>| inside.iter().any(|p| is_or_holds_an_input(p, depth - 1));
    extension(path) == "in" || (depth > 0 && files::list(path).is_ok_and(has_one))
}

/// Reading a named pipe would never end.
fn read_file(path: &Path) -> Option<Vec<u8>> {
    path.is_file().then(|| fs::read(path).ok())?
}

fn read_clean(path: &Path) -> Option<Vec<u8>> {
    Some(case_files::clean(&case_files::as_seen(read_file(path)?)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::oracle::Oracle;
    use crate::process::Scratch;
    use crate::program::Checkout;
    use puzzle_io::formats::FORMATS;
    use std::collections::HashMap;

    fn folder_of(files: &[(&str, &str)]) -> Scratch {
        let scratch = Scratch::new().unwrap();
        files.iter().for_each(|(name, text)| scratch.write(name, text.as_bytes()).unwrap());
        scratch
    }

    /// Each case as "NAME INPUT ANSWER", and each unusable one as "NAME CAUSE".
    fn contents(suite: &Suite) -> Vec<String> {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let describe = |case: Result<Case, UnusableCase>| match case {
            Ok(case) => format!("{} {} {}", case.name, text(case.input), text(case.answer)),
            Err(UnusableCase { name, cause }) => format!("{name} {cause}"),
        };
        suite.cases().map(describe).collect()
    }

    #[test]
    fn cases_are_taken_as_judges_export_them_in_numeric_order() {
        let folder = folder_of(&[
            ("p10.in", "a x\r\n"),
            ("p10.ans", "\u{feff}1 \r\n\x1a"),
            ("p2.IN", "b"),
            ("p2.OUT", "2"),
            ("样例 [1].in", "c"),
            ("样例 [1].Ans", "3"),
            ("._p1.in", "what macOS adds to an archive"),
        ]);
        let suite = Suite::of_the_user(&folder.path, &FORMATS[0]);
        assert_eq!(contents(&suite), ["p2.IN b 2\n", "p10.in a x\r\n 1\n", "样例 [1].in c 3\n"]);
        assert_eq!(suite.unused, [""; 0]);
    }

    #[test]
    fn two_answers_are_used_only_if_they_agree_however_they_were_saved() {
        let suite = |out, ans| {
            let folder = folder_of(&[("1.in", "a"), ("1.out", out), ("1.ans", ans)]);
            let suite = Suite::of_the_user(&folder.path, &FORMATS[0]);
            [contents(&suite), suite.unused].concat()
        };
        for saved in ["\u{feff}4 \r\n7\x1a", "4\t\n7\0\n\0", " 4\u{a0}\n\n7\u{3000}", "4\r7"] {
            assert_eq!([suite("4\n7", saved), suite(saved, "4\n7")], [["1.in a 4\n7\n"]; 2]);
        }
        let refused = [
            "1.in it has two answers that differ",
            "1.out and 1.ans differ; delete the one that is not the answer",
        ];
        for (out, ans) in [("4", "5"), ("", "4"), ("4", ""), ("4\n5", "4")] {
            assert_eq!(suite(out, ans), refused);
        }
    }

    #[test]
    fn many_notes_of_a_kind_are_one_with_their_count() {
        let folder = Scratch::new().unwrap();
        for number in 1..=30 {
            for name in ["N.in", "N.out", "N.ans", "strayN.out", "groupN/1.in"] {
                folder.write(&name.replace('N', &number.to_string()), name.as_bytes()).unwrap();
            }
        }
        let notes = [
            "stray1.out has no .in file, so it is not used",
            "1.out and 1.ans differ; delete the one that is not the answer",
            "the sub-folder group1 is not used; give it to --cases by itself",
        ];
        let counted = notes.map(|note| format!("{note} (the first of 30 like it)"));
        assert_eq!(Suite::of_the_user(&folder.path, &FORMATS[0]).unused, counted);
    }

    #[test]
    fn what_cannot_be_used_is_named() {
        let names = [
            "1.in",
            "2.ans",
            "3.in",
            "3.out/x",
            "secret/group/4.in",
            "pictures/5.png",
            "far/a/b/c/6.in",
        ];
        let folder = folder_of(&names.map(|name| (name, "")));
        let suite = Suite::of_the_user(&folder.path, &FORMATS[0]);
        let faults = contents(&suite);
        assert!(faults[0].starts_with("1.in its answer is missing"), "{faults:?}");
        assert!(faults[1].starts_with("3.in its answer is missing"), "{faults:?}");
        let [answer, folder] = &suite.unused[..] else { panic!("{:?}", suite.unused) };
        assert!(answer.starts_with("2.ans has no .in") && folder.contains("sub-folder secret is"));
    }

    #[test]
    #[cfg(unix)]
    fn a_link_that_leads_nowhere_is_named() {
        let folder = folder_of(&[("1.in", "a")]);
        std::os::unix::fs::symlink("nowhere", folder.path.join("1.out")).unwrap();
        let suite = Suite::of_the_user(&folder.path, &FORMATS[0]);
        assert_eq!(contents(&suite), ["1.in cannot read it or its answer"]);
    }

    #[test]
    fn a_sub_folder_is_no_part_of_a_case_whatever_its_name() {
        for inside in ["x.in/1.in", "x.in/board.txt"] {
            let folder = folder_of(&[("1.in", "a"), ("1.ans", "4"), ("1.out/x", ""), (inside, "")]);
            let suite = Suite::of_the_user(&folder.path, &FORMATS[0]);
            assert_eq!(contents(&suite), ["1.in a 4\n"]);
            assert!(suite.unused.concat().starts_with("the sub-folder x.in is not used"));
        }
    }

    #[test]
    fn a_file_that_was_overwritten_is_not_used() {
        for (name, text) in [("1.in", "5"), ("1.out", "5"), ("1.out", "")] {
            let folder = folder_of(&[("1.in", "283104765"), ("1.out", "4")]);
            let suite = Suite::of_the_user(&folder.path, &FORMATS[0]);
            folder.write(name, text.as_bytes()).unwrap();
            assert!(contents(&suite)[0].contains("has been changed"));
        }
    }

    #[test]
    fn a_format_gets_its_own_layout_and_only_the_goals_that_it_allows() {
        let folder = folder_of(&[
            ("1.in", "1234567x8\r\n"),
            ("1.out", "1"),
            ("2.in", "213456780"),
            ("2.out", "-1"),
        ]);
        let given = |name| contents(&Suite::in_layout(&folder.path, Format::named(name).unwrap()));
        assert_eq!(given("aoj"), ["1.in 1 2 3\n4 5 6\n7 0 8\n 1\n"]);
        assert_eq!(
            given("acwing"),
            ["1.in 1 2 3 4 5 6 7 x 8\n 1\n", "2.in 2 1 3 4 5 6 7 8 x\n -1\n"]
        );
        assert_eq!(given("p1379")[0], "1.in 1234567x8\r\n 1\n");
    }

    #[test]
    fn our_cases_go_from_the_fewest_moves_to_the_most_and_the_solved_board_last() {
        let folder = Scratch::new().unwrap();
        for (name, answer) in "abcdefg".chars().zip(["0", "", "-1", "30", "2\n9\n", "4\r\n", "12"])
        {
            folder.write(&format!("{name}.in"), b"0").unwrap();
            folder.write(&format!("{name}.out"), answer.as_bytes()).unwrap();
        }
        let order =
            |suite: Suite| suite.cases().map(|c| c.unwrap().name.remove(0)).collect::<String>();
        assert_eq!(order(Suite::in_layout(&folder.path, &FORMATS[0])), "fegdcab");
        assert_eq!(order(Suite::of_the_user(&folder.path, &FORMATS[0])), "abcdefg");
    }

    #[test]
    fn the_test_data_is_right() {
        let (checkout, mut oracles) = (Checkout::this(), HashMap::new());
        for format in FORMATS {
            let suite = Suite::in_layout(&checkout.cases_folder(format), format);
            assert!(suite.cases().count() > 0 && suite.unused.is_empty(), "{:?}", suite.unused);
            for case in suite.cases().map(Result::unwrap) {
                let place = format!("{} in format {}", case.name, format.name);
                let puzzles = puzzles_in(format, &case.input).expect(&place);
                let mut answers = Vec::new();
                for puzzle in &puzzles {
                    let oracle =
                        oracles.entry(puzzle.goal).or_insert_with(|| Oracle::new(puzzle.goal));
                    answers.push(oracle.answer(puzzle.start));
                }
                let right = Case::of(place.clone(), format, &puzzles, &answers);
                let trimmed = |text| String::from_utf8_lossy(text).trim_end().to_string();
                assert_eq!(trimmed(&case.answer), trimmed(&right.answer), "{place}");
                // All but its last line end must be within the problem's statement.
                assert_eq!(trimmed(&case.input), trimmed(&right.input), "{place}");
                assert!(!format.always_solvable || !answers.contains(&-1), "{place}");
            }
        }
        let folders = files::list(&checkout.root.join("testdata")).unwrap();
        for folder in folders.iter().filter(|path| path.is_dir()).map(|path| files::name(path)) {
            assert!(FORMATS.iter().any(|format| format.folder == folder), "no format has {folder}");
        }
    }
}
