//! The user's variables and locale change no source's verdict.

use super::*;

const JAVA: &str = "public class Main {
    static class 节点 {}
    public static void main(String[] a) { new 节点(); BODY; }
}";

fn check_with_variable(name: &str, text: &str, variable: &str, value: &str) -> Outcome {
    let folder = with_sample();
    folder.write(name, text);
    run(check_command(&folder, &[name]).env(variable, value))
}

#[test]
fn pythons_variables_are_hidden() {
    if has("python3") {
        for (variable, value, text, verdict) in [
            ("PYTHONOPTIMIZE", "1", "assert 0\nprint(4)", "RE"),
            // One warning comes from compiling it, and one from running it.
            ("PYTHONWARNINGS", "error", "import warnings\nwarnings.warn('\\d')\nprint(4)", "AC"),
            ("PYTHONUNBUFFERED", "1", "import os\nprint(4)\nos._exit(0)", "WA"),
            ("PYTHONINSPECT", "1", "print(4)\nexit(0)", "AC"),
            ("PYTHONIOENCODING", "utf-8-sig", "print(4)", "AC"),
            // With this one, Python would not even say where it is.
            ("PYTHONIOENCODING", "absent", "print(4)", "AC"),
        ] {
            assert_verdict(check_with_variable("a.py", text, variable, value), verdict, &[]);
        }
    }
}

#[test]
fn python_still_finds_the_users_modules() {
    if has("python3") {
        let modules = Folder::new();
        modules.write("mine.py", "print(4)");
        let path = modules.path.to_str().unwrap();
        assert_verdict(check_with_variable("a.py", "import mine", "PYTHONPATH", path), "AC", &[]);
    }
}

#[test]
fn the_allocators_variables_are_hidden() {
    let text = r#"fn main() {
        std::hint::black_box(Vec::<u8>::with_capacity(200 << 20));
        println!("4");
    }"#;
    for (variable, value) in
        [("MALLOC_PERTURB_", "165"), ("GLIBC_TUNABLES", "glibc.malloc.perturb=165")]
    {
        assert_verdict(check_with_variable("a.rs", text, variable, value), "AC", &[]);
    }
}

#[test]
fn rusts_variables_are_hidden() {
    let text = r#"fn dive(depth: u32) -> u8 {
        let frame = [4; 1024];
        if depth > 0 { dive(depth - 1); }
        std::hint::black_box(&frame)[0]
    }
    fn main() { println!("{}", std::thread::spawn(|| dive(10_000)).join().unwrap()) }"#;
    let outcome = check_with_variable("a.rs", text, "RUST_MIN_STACK", "67108864");
    assert_verdict(outcome, "RE", &["overflowed its stack"]);
}

#[test]
fn an_executable_keeps_its_variables_and_locale_but_prints_no_backtrace() {
    let folder = with_sample();
    let body = r#"[ "$LC_ALL $ONLINE_JUDGE" = "POSIX luogu" ] && echo "$PYTHON$RUST_BACKTRACE""#;
    folder.write_shell_program("a.out", body);
    let variables = [("LC_ALL", "POSIX"), ("PYTHON", "4"), ("RUST_BACKTRACE", "1")];
    assert_verdict(run(check_command(&folder, &["a.out"]).envs(variables)), "AC", &[]);
}

/// `text` prints 无解.
fn assert_passes_in_any_locale(name: &str, text: &str) {
    let folder = with_cases(&[["213804765\n", "无解\n"]]);
    folder.write(name, text);
    let mut locales = vec!["", "C", "xx_XX.UTF-8"];
    let mut localedef = folder.command("localedef");
    match localedef.args(["-f", "GBK", "-i", "zh_CN", "./zh_CN.GBK"]).output() {
        Ok(output) if output.status.success() => locales.push("zh_CN.GBK"),
        _ => skip("localedef cannot make a GBK locale"),
    }
    for locale in locales {
        let mut command = check_command(&folder, &[name]);
        command.env_remove("LANG").env_remove("LC_CTYPE").env("LOCPATH", &folder.path);
        assert_verdict(run(command.env("LC_ALL", locale)), "AC", &[]);
    }
}

#[test]
fn java_works_in_utf_8_under_any_locale() {
    if has("javac") {
        assert_passes_in_any_locale("a.java", &JAVA.replace("BODY", r#"System.out.print("无解")"#));
    }
}

#[test]
fn python_works_in_utf_8_under_any_locale() {
    if has("python3") {
        assert_passes_in_any_locale("a.py", "print('无解')");
    }
}

#[test]
fn a_source_that_asks_for_the_locale_always_gets_the_same() {
    if has("g++") {
        let text = r#"#include <cwchar>
            #include <locale>
            int main() { std::locale::global(std::locale("")); std::wprintf(L"无解"); }"#;
        assert_passes_in_any_locale("a.cpp", text);
    }
}

/// Windows ignores `LC_ALL`, so there the flags alone must do.
#[test]
fn java_and_python_print_utf_8_even_where_the_locale_cannot_be_set() {
    // The country decides whether `%.1f` prints a point or a comma.
    // Java before 19 ignores each stream's own property, so those are read back.
    let if_all_is_set = r#"String streams = System.getProperty("stdout.encoding") + System.getProperty("stderr.encoding");
        boolean is_us_english = java.util.Locale.getDefault().equals(java.util.Locale.US);
        if (is_us_english && streams.equals("UTF-8UTF-8")) System.out.print("无解")"#;
    let java = JAVA.replace("节点", "Node").replace("BODY", if_all_is_set);
    for (tool, name, text) in [("java", "a.java", &*java), ("python3", "a.py", "print('无解')")] {
        if has(tool) {
            let folder = with_cases(&[["213804765\n", "无解\n"]]);
            folder.write(name, text);
            // It keeps Python from giving its own path, and from mending the locale by itself.
            // Java's own default is German.
            let in_ascii = format!(
                r#"export JAVA_TOOL_OPTIONS='-Duser.language=de -Duser.country=DE'
                [ "$1" = -c ] || PATH=${{PATH#*:}} LC_ALL=C PYTHONUTF8=0 exec {tool} "$@""#
            );
            folder.write_shell_program(&format!("bin/{tool}"), &in_ascii);
            let mut command = check_command(&folder, &[name]);
            // In that locale, Java could not find our own TMPDIR.
            command.env("PATH", folder.search_path()).env_remove("TMPDIR").env_remove("PYTHON");
            assert_verdict(run(&mut command), "AC", &[]);
        }
    }
}
