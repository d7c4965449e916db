//! Failures that show their whole cause, so that an experiment on them would tell nothing.

use super::answers::lines_of_numbers;
use super::cause::{usually, EXTRA_OUTPUT};
use crate::judge::{first_wrong_line, Case, Run, Verdict};
use crate::process::Ending;
use crate::program::Program;

type Symptom = fn(&Program, &Case, &Run) -> Option<String>;

pub const SYMPTOMS: [Symptom; 3] = [encoding, no_main_class, exit_status];

fn encoding(_: &Program, Case { name, input, answer }: &Case, _: &Run) -> Option<String> {
    let is_text = |bytes: &[u8]| !bytes.contains(&0) && std::str::from_utf8(bytes).is_ok();
    let fault = if !is_text(input) || !is_text(answer) {
        "or its answer is not UTF-8 text (PowerShell saves UTF-16); save both as UTF-8"
    } else if input.starts_with("\u{feff}".as_bytes()) {
        "starts with a byte order mark, which few programs expect; save it without"
    } else {
        return None;
    };
    Some(format!("{name} {fault}"))
}

/// Java's own words depend on the locale, but the names of its exceptions do not.
fn no_main_class(_: &Program, _: &Case, run: &Run) -> Option<String> {
    let stderr = String::from_utf8_lossy(&run.output.stderr);
    let remedy = if stderr.contains("Main (wrong name: ") {
        "remove the package line"
    } else if stderr.trim_end().ends_with("ClassNotFoundException: Main") {
        "the class that has main must be named Main"
    } else {
        return None;
    };
    Some(format!("the judge runs `java Main`, as Luogu does, so {remedy}"))
}

fn exit_status(program: &Program, Case { name, answer, .. }: &Case, run: &Run) -> Option<String> {
    // On Windows, a program that is stopped at a limit has a status too.
    let (Verdict::RuntimeError, Ending::Status(code)) = (run.verdict, &run.measured.ending) else {
        return None;
    };
    let is_right = first_wrong_line(answer, &run.output.stdout).is_none();
    let seen = format!("on {name}, the output is right, but then it exits with status {code}");
    let advice = if program.is_c_or_cpp() { ", so write int main() and return 0" } else { "" };
    (is_right && !run.output.stdout.is_empty()).then(|| format!("{seen}.\nA judge needs 0{advice}"))
}

/// Debug output may hold any number, so this is a symptom only if every wrong answer has it.
pub fn extra_output(case: &Case, run: &Run) -> Option<String> {
    let expected = lines_of_numbers(&case.answer).filter(|numbers| !numbers.is_empty())?;
    let text = String::from_utf8_lossy(&run.output.stdout);
    let words = text.split(|c: char| !c.is_ascii_digit() && c != '-');
    let mut numbers = words.filter_map(|word| word.parse::<i64>().ok());
    let has_each_in_turn = expected.iter().all(|&wanted| numbers.any(|number| number == wanted));
    let seen = format!("on {}, the right number is there, among other text", case.name);
    (run.is_wrong_answer() && has_each_in_turn).then(|| usually(EXTRA_OUTPUT, &seen))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::language::Language;

    fn seen(symptom: Symptom, file: &str, answer: &str, run: &Run) -> String {
        let language = Language::of(file.as_ref());
        let program =
            Program { name: file.into(), path: file.into(), language, is_solution: false };
        let case = Case { name: "1.in".into(), input: vec![], answer: answer.into() };
        symptom(&program, &case, run).unwrap_or_default()
    }

    #[test]
    fn the_right_numbers_are_found_among_other_text_in_their_order() {
        let is_seen = |answer: &str, stdout| {
            let case = Case { name: String::new(), input: vec![], answer: answer.into() };
            extra_output(&case, &Run::printing(stdout, &case.answer)).is_some()
        };
        assert!(is_seen("4\n-1", "Case 1: 4\nCase 2: -1 (12 ms)"));
        for (answer, stdout) in
            [("4\n-1", "-1, then 4"), ("4", "14 moves"), ("4", "-4!"), ("", "0")]
        {
            assert!(!is_seen(answer, stdout), "{stdout}");
        }
    }

    #[test]
    fn an_exit_status_is_blamed_only_after_the_right_output_and_advice_is_for_its_language() {
        let note = |file, stdout, verdict| {
            let mut run = Run { verdict, ..Run::printing(stdout, b"4") };
            run.measured.ending = Ending::Status(2);
            seen(exit_status, file, "4", &run)
        };
        for file in ["a.c", "a.cpp", "a.py", "a.java", "a.rs", "a.out"] {
            let note = note(file, "4", Verdict::RuntimeError);
            assert!(note.contains("right, but then it exits with status 2"), "{note}");
            assert_eq!(note.contains("int main()"), file.starts_with("a.c"), "{note}");
        }
        assert_eq!(note("a.c", "5", Verdict::RuntimeError), "");
        assert_eq!(note("a.c", "4", Verdict::MemoryLimit), "");
    }
}
