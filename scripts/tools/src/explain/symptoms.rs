//! Failures that show their whole cause, so that an experiment on them would tell nothing.

use crate::judge::{first_wrong_line, Case, Run, Verdict};
use crate::process::Ending;
use crate::program::{language::Family, Program};

type Symptom = fn(&Program, &Case, &Run) -> Option<String>;

pub const SYMPTOMS: [Symptom; 2] = [no_main, exit_status];

fn no_main(program: &Program, _: &Case, run: &Run) -> Option<String> {
    // A wrapper's `java Main` may only have the wrong class path.
    if program.language?.family != Family::Java {
        return None;
    }
    let stderr = String::from_utf8_lossy(&run.output.stderr);
    let remedy = if stderr.contains("Main (wrong name: ") {
        "remove the package line"
    } else if stderr.trim_end().ends_with("ClassNotFoundException: Main") {
        "the class that has main must be named Main"
    } else if stderr.contains("public static void main(String[] args)") {
        "Main needs public static void main(String[] args)"
    } else {
        return None;
    };
    Some(format!("the judge runs `java Main`, as Luogu does, so {remedy}"))
}

fn exit_status(program: &Program, case: &Case, run: &Run) -> Option<String> {
    // On Windows, a program that is stopped at a limit has a status too.
    let (Verdict::RuntimeError, Ending::Status(code)) = (run.verdict, &run.measured.ending) else {
        return None;
    };
    let (name, stdout) = (&case.name, &run.output.stdout);
    let is_right = first_wrong_line(case.answer_for(stdout), stdout).is_none();
    let seen = format!("on {name}, the output is right, but then it exits with status {code}");
    let advice = if program.is_c_or_cpp() { ", so write int main() and return 0" } else { "" };
    (is_right && !stdout.is_empty()).then(|| format!("{seen}.\nA judge needs 0{advice}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::language::Language;

    fn seen(symptom: Symptom, file: &str, answer: &str, run: &Run) -> String {
        let language = Language::of(file.as_ref());
        let program =
            Program { name: file.into(), path: file.into(), language, is_solution: false };
        let case =
            Case { name: "1.in".into(), input: vec![], answer: answer.into(), ..Case::default() };
        symptom(&program, &case, run).unwrap_or_default()
    }

    #[test]
    fn a_class_that_is_not_found_is_blamed_only_on_a_java_source() {
        let mut run = Run::printing("", b"4");
        run.output.stderr = "Caused by: java.lang.ClassNotFoundException: Main\n".into();
        assert!(seen(no_main, "a.java", "4", &run).ends_with("must be named Main"));
        assert_eq!(seen(no_main, "wrap", "4", &run), "");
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
