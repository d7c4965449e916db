//! Whatever input `ida-star` accepts fails no program that is right for the format.

use super::*;
use puzzle_io::formats::{Format, Shape, FORMATS};
use puzzle_tools::oracle::Cells;
use puzzle_tools::{fixed_goal, random::Random};

const CASES_EACH: usize = 40;
const GAPS: [&str; 20] = [
    " ", "  ", "\t", "\n", "\r\n", "\r", "\n\n", "\x0b", ",", ", ", ";", "],[", "(", "}", "，",
    "、", "【", "）", "\u{a0}", "\u{3000}",
];
const UNSEEN: [&str; 3] = ["", "\u{feff}", "\u{200b}"];

/// As the manual's table of formats has it: a board with `#` for each cell, and its blank.
fn layout_of(format: &Format) -> (&'static str, char) {
    match format.name {
        "p1379" => ("#########\n", '0'),
        "standard" | "aoj" => ("# # #\n# # #\n# # #\n", '0'),
        "acwing" => ("# # # # # # # # #\n", 'x'),
        "pair" | "cases" => ("# # # # # # # # #\n", '0'),
        "lanqiao" => ("#########\n", '.'),
        name => panic!("add the layout of {name}"),
    }
}

/// A case in the format's layout. Each start is its goal or one move from it, so needs no search.
fn tidy_case(format: &Format, random: &mut Random) -> [String; 2] {
    let (pattern, blank) = layout_of(format);
    let draw = |board: Cells| {
        let cells = board.to_string().replace('0', &blank.to_string());
        cells.chars().fold(pattern.to_string(), |text, c| text.replacen('#', &c.to_string(), 1))
    };
    let count = if format.shape == Shape::Cases { random.below(12) } else { 1 };
    let mut input = if format.shape == Shape::Cases { format!("{count}\n") } else { String::new() };
    let mut answer = String::new();
    for _ in 0..count {
        let goal = fixed_goal(format).unwrap_or_else(|| random.board());
        let moved = goal.slide(['u', 'd', 'l', 'r'][random.below(4)]);
        input += &draw(moved.unwrap_or(goal));
        input.extend(fixed_goal(format).is_none().then(|| draw(goal)));
        answer += if moved.is_some() { "1\n" } else { "0\n" };
    }
    [input, answer]
}

/// With anything from one slip to a change at every character.
fn untidied(tidy: &str, format: &Format, random: &mut Random) -> String {
    let cells_start = if format.shape == Shape::Cases { tidy.find('\n').unwrap() + 1 } else { 0 };
    let (count, cells) = tidy.split_at(cells_start);
    let mut pick = |choices: &[&'static str]| choices[random.below(choices.len())];
    let mut text = pick(&UNSEEN).to_string() + pick(&["", "", "", " ", "\n", "["]);
    text += &count.replace('\n', pick(&["\n", "\n", "\r\n", " ", "，"]));
    let (end, rarity) = (pick(&["", "", "", "\x1a", "\r\n\x1a"]), 1 << random.below(6));
    for c in cells.chars() {
        if random.below(rarity) > 0 {
            text.push(c);
            continue;
        }
        if !c.is_whitespace() {
            let cell = if "0x.".contains(c) { b"0xX._"[random.below(5)] } else { c as u8 };
            text.extend(char::from_u32(u32::from(cell) + 0xfee0 * random.below(2) as u32));
        }
        text += GAPS.get(random.below(GAPS.len() + 5)).unwrap_or(&"");
        text += UNSEEN[random.below(UNSEEN.len())];
    }
    text + end
}

#[test]
fn a_program_that_reads_only_the_formats_layout_gets_ac_or_err() {
    let mut random = Random::seeded(1379);
    for format in FORMATS {
        let folder = Folder::new();
        // It knows the answer to each tidy input. On any other, it crashes or is wrong.
        let strict =
            r#"sum=$(cksum); cat "$HERE/answers/$sum" || { echo 9; exit $((${sum% *} % 2)); }"#;
        folder.write_shell_program("strict", strict);
        for number in 0..CASES_EACH {
            let [tidy, answer] = tidy_case(format, &mut random);
            folder.write(&format!("cases/{number}.in"), &untidied(&tidy, format, &mut random));
            folder.write(&format!("cases/{number}.out"), &answer);
            folder.write("tidy", &tidy);
            let input = std::fs::File::open(folder.path.join("tidy")).unwrap();
            let sum = run(folder.command("cksum").stdin(input)).success();
            folder.write(&format!("answers/{}", sum.trim_end()), &answer);
        }
        check(&folder, &["--format", format.name, "ida-star"]).success();

        let output = check(&folder, &["--format", format.name, "strict"]).stdout;
        let cured = output.matches("passes in the format's layout").count();
        let tally = format!("{}/{CASES_EACH} cases, {cured} ERR", CASES_EACH - cured);
        assert!(output.contains(&tally) && cured > CASES_EACH / 2, "{output}");
    }
}
