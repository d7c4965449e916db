//! The one table of languages, with Luogu's commands for each.

use super::files;
use super::toolchain::{self, named_by, Words};
use crate::Result;
use std::env::{self, consts::EXE_SUFFIX};
use std::path::Path;

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The source is saved under this name, alone in a folder.
    pub file: &'static str,
    pub family: Family,
    /// The variables through which the user picks a compiler or adds flags.
    pub variables: &'static [&'static str],
    /// The usual names through which a source opens a file to read it.
    pub file_openers: &'static [&'static str],
    /// Is run in the source's folder. Its failure is CE.
    pub compile: fn(Settings) -> Result<Words>,
    /// Is given that folder.
    pub run: fn(&Path) -> Result<Words>,
    /// Echoes a number through the standard library, and must build under the strictest flags.
    /// The user's `-include` may define `int` as `long long`, so C and C++ undo that, but only then:
    /// C++26 may refuse to undefine a keyword. They include a header first, since a macro that
    /// breaks every header is a broken toolchain.
    pub control: &'static str,
}

/// Picks the rules that are for one language alone, so a new language needs one of its own.
#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    Rust,
    C,
    Cpp,
    Java,
    Python,
}

#[derive(Clone, Copy, Default)]
pub struct Settings {
    pub optimise: bool,
    /// On Windows, the linker fixes the size of the stack.
    pub stack_bytes: u64,
    /// As Luogu does, and other judges do not.
    pub refuses_optimize_pragma: bool,
}

pub static LANGUAGES: &[&Language] = &[
    &RUST,
    &Language {
        name: "C",
        extensions: &["c"],
        file: "main.c",
        family: Family::C,
        variables: &["CC", "CFLAGS"],
        file_openers: &["freopen", "fopen"],
        compile: |settings| {
            let gcc = named_by("CC", "gcc").and("-x c -std=c99");
            let gcc = c_family(gcc, "main.c", settings).and(ERRORS_SINCE_GCC_14);
            Ok(gcc.and("-include include/clang.h").and(&flags("CFLAGS")).and(PLAIN_MESSAGES))
        },
        run: executable,
        control: r#"#include <stdio.h>
            #ifdef int
            #undef int
            #endif
            int main(void) {
                int number = 0;
                return scanf("%d", &number) != 1 || printf("%d", number) < 0;
            }"#,
    },
    &Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx"],
        file: "main.cpp",
        family: Family::Cpp,
        variables: &["CXX", "CXXFLAGS"],
        file_openers: &["freopen", "fopen", "ifstream", "fstream"],
        compile: |settings| {
            let gxx = named_by("CXX", "g++").and("-x c++ -std=c++14 -fPIC");
            // `include` has our <bits/stdc++.h>, and is searched last.
            Ok(c_family(gxx, "main.cpp", settings)
                .and("-idirafter include")
                .and(&flags("CXXFLAGS"))
                .and(PLAIN_MESSAGES))
        },
        run: executable,
        // A library that is older than its compiler may run <iostream>, and not the containers.
        control: "#include <cstdio>
            #ifdef int
            #undef int
            #endif
            #include <iostream>
            #include <queue>
            #include <string>
            int main() {
                std::queue<std::string> words;
                for (std::string word; std::cin >> word;) words.push(word);
                std::cout << words.front();
            }",
    },
    &Language {
        name: "Python",
        extensions: &["py"],
        file: "main.py",
        family: Family::Python,
        variables: &["PYTHON"],
        file_openers: &["open", "read_text", "loadtxt"],
        compile: |_| Ok(toolchain::python()?.and("-X utf8 -m py_compile main.py")),
        run: |folder| Ok(toolchain::python()?.and("-X utf8").and_one(folder.join("main.py"))),
        control: "print(input())",
    },
    &Language {
        name: "Java",
        extensions: &["java"],
        file: "Main.java",
        family: Family::Java,
        variables: &[],
        file_openers: &["File", "FileReader", "FileInputStream", "Files", "Paths"],
        compile: |_| {
            let properties = JAVA_LOCALE.replace("-D", "-J-D");
            Ok(Words::of("javac").and(&properties).and("-encoding UTF-8 -cp . Main.java"))
        },
        run: |folder| {
            // Left alone, Java sizes its heap by this machine's memory, and fills it with garbage.
            let java = Words::of("java").and("-DONLINE_JUDGE -XX:+UseSerialGC -Xms32m");
            Ok(java.and(JAVA_LOCALE).and("-cp").and_one(folder).and("Main"))
        },
        control: "public class Main {
            public static void main(String[] arguments) {
                System.out.println(new java.util.Scanner(System.in).next());
            }
        }",
    },
];

pub static RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    file: "main.rs",
    family: Family::Rust,
    variables: &["RUSTC"],
    file_openers: &["File", "fs"],
    compile: |settings| {
        let (edition, level) = (toolchain::rust_edition(), if settings.optimise { 2 } else { 0 });
        let flags = format!("--edition {edition} -W warnings -C opt-level={level} main.rs");
        let windows = match settings.stack_bytes {
            _ if !cfg!(windows) => String::new(),
            // With /DEBUG, links share one mspdbsrv.exe, and ending one job would fail the others.
            bytes if toolchain::rust_uses_msvc() => {
                format!("-C link-arg=/STACK:{bytes} -C link-arg=/DEBUG:NONE")
            }
            bytes => format!("-C link-arg=-Wl,--stack,{bytes}"),
        };
        Ok(named_by("RUSTC", "rustc").and(&flags).and(&windows))
    },
    run: executable,
    control: "//! A lint may require this line.
        use std::io;
        fn main() -> io::Result<()> { io::copy(&mut io::stdin(), &mut io::stdout()).map(drop) }",
};

/// English and UTF-8 on Windows too, which ignores `LC_ALL`. Since Java 19, each stream has a property.
const JAVA_LOCALE: &str = "-Duser.language=en -Duser.country=US \
    -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8";

/// Luogu compiles C with GCC 15, which refuses what older compilers only warn of.
const ERRORS_SINCE_GCC_14: &str = "-Werror=implicit-function-declaration -Werror=implicit-int \
    -Werror=int-conversion -Werror=incompatible-pointer-types";

/// The log is read for a verdict. These come after the user's flags, since the last one wins.
const PLAIN_MESSAGES: &str = "-fdiagnostics-color=never -fmessage-length=0";

fn c_family(compiler: Words, file: &str, settings: Settings) -> Words {
    let level = if settings.optimise { "-O2" } else { "" };
    let luogu = format!("-DONLINE_JUDGE -Wall -fno-asm -march=native {level} {file} -o main -lm");
    // Static, since the PATH of Git Bash has other versions of the compiler's DLLs.
    // No AVX, since MinGW can misalign its stores to the stack (GCC bug 54412).
    let windows = format!("-static -mno-avx -Wl,--stack,{}", settings.stack_bytes);
    compiler.and(&luogu).and(if cfg!(windows) { &windows } else { "" })
}

fn flags(variable: &str) -> String {
    env::var(variable).unwrap_or_default()
}

fn executable(folder: &Path) -> Result<Words> {
    Ok(Words::of(folder.join(format!("main{EXE_SUFFIX}"))))
}

impl Language {
    pub fn of(path: &Path) -> Option<&'static Language> {
        let extension = files::extension(path);
        LANGUAGES.iter().copied().find(|language| language.extensions.contains(&&*extension))
    }

    pub fn is_c_or_cpp(&self) -> bool {
        matches!(self.family, Family::C | Family::Cpp)
    }

    /// Such as ".rs, .c or .java".
    pub fn extensions() -> String {
        let all = LANGUAGES.iter().flat_map(|language| language.extensions);
        let mut dotted: Vec<_> = all.map(|extension| format!(".{extension}")).collect();
        let last = dotted.pop().unwrap_or_default();
        format!("{} or {last}", dotted.join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Without the compiler's name, which the environment may set.
    fn flags_for(file: &str, optimise: bool) -> String {
        let words = (Language::of(file.as_ref()).unwrap().compile)(Settings {
            optimise,
            stack_bytes: 777,
            ..Settings::default()
        })
        .unwrap();
        words.0[1..].iter().map(|word| word.to_string_lossy() + " ").collect()
    }

    #[test]
    fn c_and_cpp_get_luogus_flags_and_o2_unless_it_is_turned_off() {
        for (file, own) in [("a.c", "-x c -std=c99"), ("A.CC", "-x c++ -std=c++14 -fPIC")] {
            let luogu = format!("{own} -DONLINE_JUDGE -Wall -fno-asm -march=native -O2 ");
            assert!(
                flags_for(file, true).contains(&luogu) && flags_for(file, true).contains(" -lm ")
            );
            assert_eq!(flags_for(file, false), flags_for(file, true).replace(" -O2", ""));
        }
    }

    #[test]
    fn rust_gets_luogus_flags_and_o2_unless_it_is_turned_off() {
        assert!(flags_for("a.rs", true).contains("-W warnings -C opt-level=2 "));
        assert!(flags_for("a.rs", false).contains("-W warnings -C opt-level=0 "));
    }

    #[test]
    fn only_on_windows_is_the_stack_linked_in_and_avx_left_out() {
        assert_eq!(flags_for("a.cpp", true).contains("-mno-avx"), cfg!(windows));
        assert_eq!(flags_for("a.rs", true).contains("/DEBUG:NONE"), toolchain::rust_uses_msvc());
        for file in ["a.c", "a.cpp", "a.rs"] {
            assert_eq!(flags_for(file, true).contains("777 "), cfg!(windows));
        }
    }

    #[test]
    fn messages_list_every_extension() {
        assert!(Language::extensions().starts_with(".rs, .c, .cpp, .cc, .cxx, .py"));
        assert!(Language::of("a.txt".as_ref()).is_none());
    }
}
