//! The reader is private, so it is tested from inside.

use crate::formats::Shape;
use crate::local::input::parse;
use crate::{neighbours, Board};
use puzzle_tools::oracle::Cells;
use puzzle_tools::random::Random;

const P1379: Shape = Shape::Start { goal: 0x123804765 };
const STANDARD: Shape = Shape::Start { goal: 0x123456780 };
const PAIR: Shape = Shape::Pair;
const CASES: Shape = Shape::Cases;

fn digits(board: Board) -> String {
    board.cells().iter().map(u8::to_string).collect()
}

/// Every board that was read, goals included.
fn boards(input: impl AsRef<[u8]>, format: Shape) -> Result<Vec<String>, String> {
    let puzzles = parse(input.as_ref(), format).map_err(|error| error.to_string())?;
    Ok(puzzles.into_iter().flatten().map(digits).collect())
}

#[track_caller]
fn refuses(input: impl AsRef<[u8]>, format: Shape, message: &str) {
    let error = boards(input, format).unwrap_err();
    assert!(error.starts_with(message) && !error.contains(['\n', '\r']), "{error}");
}

const LAYOUTS: &[&str] = &[
    "283104765",
    "283104765\n",
    "283104765\r\n",
    "2 8 3 1 0 4 7 6 5",
    "283\n104\n765\n",
    "283\r104\r765\r",
    "2 8 3\r\n1 0 4\r\n7 6 5\r\n",
    "\n\n  2\t8\t3 \n\n1  0  4\n\t7 6 5\n\n\n",
    "2831x4765",
    "2831X4765",
    "2 8 3 1 . 4 7 6 5",
    "283 1_4 765",
    "\u{feff}283104765",
    "2\u{a0}8\u{a0}3\u{3000}1\u{202f}0\u{200b}4 7 6 5",
    "２８３１０４７６５",
    "２，８，３，１，ｘ，４，７，６，５",
    "【2、8、3】（1，0，4）［7，6，5］",
    "2,8,3,1,0,4,7,6,5",
    "[[2,8,3],[1,0,4],[7,6,5]]",
    "{{2, 8, 3}, {1, 0, 4}, {7, 6, 5}}",
    "[2 8 3; 1 0 4; 7 6 5]",
];

#[test]
fn every_layout_is_the_same_board_in_every_format() {
    let board = "283104765";
    for layout in LAYOUTS {
        for end in ["", "\x1a", "\r\n\x1a\r\n"] {
            assert_eq!(boards(format!("{layout}{end}"), P1379).unwrap(), [board, "123804765"]);
            assert_eq!(boards(format!("{layout}{end}"), STANDARD).unwrap(), [board, "123456780"]);
            for other in LAYOUTS {
                let pair = format!("{layout}\n{other}");
                assert_eq!(boards(format!("{pair}{end}"), PAIR).unwrap(), [board; 2]);
                assert_eq!(boards(format!("2\n{pair} {pair}{end}"), CASES).unwrap(), [board; 4]);
            }
        }
    }
}

#[test]
fn a_leading_zero_is_a_cell() {
    assert_eq!(boards("023184765 012345678", PAIR).unwrap(), ["023184765", "012345678"]);
}

#[test]
fn counts_are_read_as_people_write_them() {
    assert_eq!(boards("0\n", CASES), Ok(vec![]));
    for count in ["10", "010", "\u{feff}10", "１０", "\r\n 10,"] {
        let input = format!("{count}\n{}", "283104765 123804765\n".repeat(10));
        assert_eq!(boards(input, CASES).unwrap().len(), 20);
    }
}

#[test]
fn bad_boards_are_refused_with_their_cause() {
    for empty in ["", " \r\n\n", "\u{feff}", "\x1a"] {
        refuses(empty, P1379, "line 1: the input is empty");
        refuses(empty, CASES, "line 1: the input is empty");
    }
    refuses("23184765\n", P1379, "line 1: too few cells: the board has 8 of 9");
    refuses("283104765\n", PAIR, "line 1: too few cells: the goal board is missing");
    refuses("283104765\n123804765\n", P1379, "line 2: '1' is left over");
    refuses("283104765 123804765.", PAIR, "line 1: '.' is left over");
    refuses("283\n104\n762", P1379, "line 3: tile 2 is repeated in cell 9");
    refuses("283104x65", P1379, "line 1: the blank is repeated in cell 7");
    refuses("283194765", P1379, "line 1: '9' is not a tile");
    refuses("2831o4765", P1379, "line 1: 'o' is not a tile");
    refuses("2 8 3 1 -1 4 7 6 5", P1379, "line 1: '-' is not a tile");
    refuses("2831\x1a04765", P1379, "line 1: '\\u{1a}' is not a tile");
    refuses("2831空4765", P1379, "line 1: '空' is not a tile");
    refuses(b"\xff\xfe2\x008\x00", P1379, "line 1: the input is not UTF-8");
    refuses(b"283\n1\xa3\xac04\n765", P1379, "line 2: the input is not UTF-8");
}

#[test]
fn bad_counts_are_refused_with_their_cause() {
    let pair = "283104765 123804765\n";
    for count in ["-1", "+1", "1.0", "1e0", "x", "one", "99999999999999999999999"] {
        refuses(format!("{count}\n{pair}"), CASES, "line 1: the count of cases is not");
    }
    refuses(format!("2\n{pair}"), CASES, "line 2, case 2: the count is 2, but this case is");
    refuses(format!("4000000000\n{pair}"), CASES, "line 2, case 2: the count is 4000000000");
    refuses(format!("1\n{pair}{pair}"), CASES, "line 3: the count is 1, but input is left");
    refuses(format!("0\n{pair}"), CASES, "line 2: the count is 0, but input is left");
}

#[test]
fn errors_name_the_line_and_case_with_any_line_end() {
    for end in ["\n", "\r\n", "\r"] {
        let lines = ["2", "283104765", "123804765", "", "283104765", "123894765", ""];
        refuses(lines.join(end), CASES, "line 6, case 2: '9' is not a tile");
    }
}

#[test]
fn boards_side_by_side_are_refused() {
    // Read line after line, the first is two other boards, and the second is no boards.
    for drawing in ["5 8 6   1 2 3\n0 4 7   8 0 4\n1 3 2   7 6 5\n", "283 123\n1x4 8x4\n765 765"] {
        for end in ["\n", "\r\n", "\r", ",\n\n"] {
            let drawing = drawing.replace('\n', end);
            refuses(&drawing, PAIR, "line 1: the boards are side by side");
            let cases = format!("3\n283104765 123804765\n{drawing}\n283104765 123804765");
            refuses(cases, CASES, "line 3, case 2: the boards are side by side");
        }
    }
    // These can be read in one way only.
    assert_eq!(boards("283104\n765123\n864705", PAIR).unwrap(), ["283104765", "123864705"]);
    assert_eq!(boards("586\n123\n047\n804\n132\n765", PAIR).unwrap(), ["586123047", "804132765"]);
}

#[test]
fn a_block_may_end_anywhere() {
    let good =
        "０２\r\n２８３，1ｘ4 765\u{3000}123804765\n586123047\n804132765，\r\n\x1a\u{3000}\n";
    let read = ["283104765", "123804765", "586123047", "804132765"];
    for cut in 0..=good.len() {
        let padded = |text: &str| " ".repeat((1 << 15) - cut) + text;
        assert_eq!(boards(padded(good), CASES).unwrap(), read);
        refuses(padded(&format!("{good},")), CASES, "line 5: the count is 2, but input is left");
        refuses(
            padded("1\n586 123\n047 804\n132 765\n"),
            CASES,
            "line 2, case 1: the boards are side",
        );
        refuses(padded("1\n283104765\x1a\n123804765"), CASES, "line 2, case 1: '\\u{1a}' is not");
    }
}

#[test]
fn a_batch_checks_its_own_size_and_encoding() {
    let read =
        |input: &[u8]| crate::pasted::batch::read_batch(input, &mut Default::default()).is_some();
    let at_limit = "0".to_string() + &" ".repeat(50_000_000 - 1);
    assert!(read(at_limit.as_bytes()) && !read((at_limit + " ").as_bytes()));
    assert!(!read(b"0\n\xff") && !read(b"0\n\xe3\x80") && !read(b"1 283104765\xff123804765"));
}

#[test]
fn boards_slide_sort_and_print_as_their_digits_do() {
    let mut previous = None;
    for cells in Cells::all().into_iter().step_by(7) {
        let board = Board(u64::from_str_radix(&cells.to_string(), 16).unwrap());
        let slid =
            neighbours(board.blank()).iter().map(|&cell| Cells::of(&digits(board.slide(cell))));
        assert!(slid.eq("ulrd".chars().filter_map(|letter| cells.slide(letter))), "{cells}");
        assert!(previous.replace(board) < Some(board));
        assert_eq!(format!("{board} {board:?}"), format!("{cells} {cells}"));
    }
}

/// Two boards by the rules alone, for the characters that the random tests use.
fn naive_pair(input: &[u8]) -> Option<Vec<String>> {
    let text = String::from_utf8(input.to_vec()).ok()?;
    let text = text.replace([' ', '\t', '\n', '\r', ','], "").replace(['x', '.'], "0");
    let pair = vec![text.get(..9)?.to_string(), text.get(9..)?.to_string()];
    let is_board = |text: &String| text.len() == 9 && ('0'..='8').all(|c| text.contains(c));
    pair.iter().all(is_board).then_some(pair)
}

#[test]
fn damaged_pairs_are_accepted_exactly_when_they_are_still_pairs() {
    let alphabet = b"0123456789x. \t\n\r,/:!@pq\x00\x10\x80\xb0\xff";
    let mut random = Random::seeded(1);
    let mut accepted = 0;
    for _ in 0..200_000 {
        let gap = ["", " ", ",", "\r\n"][random.below(4)];
        let cells = format!("{}{}", random.board(), random.board());
        let text: String = cells.chars().map(|tile| format!("{tile}{gap}")).collect();
        let mut input = text.into_bytes();
        for _ in 0..random.below(3) {
            let at = random.below(input.len());
            let byte = alphabet[random.below(alphabet.len())];
            match random.below(3) {
                0 => input[at] = byte,
                1 => input.insert(at, byte),
                _ => drop(input.remove(at)),
            }
        }
        let expected = naive_pair(&input);
        assert_eq!(boards(&input, PAIR).ok(), expected, "{}", input.escape_ascii());
        accepted += usize::from(expected.is_some());
    }
    assert!((50_000..150_000).contains(&accepted), "both outcomes must be common: {accepted}");
}

#[test]
fn random_bytes_are_refused_in_one_line() {
    let mut random = Random::seeded(2);
    for round in 0..50_000 {
        let limit = if round % 2 == 0 { 128 } else { 256 };
        let input: Vec<u8> = (0..8 + random.below(60)).map(|_| random.below(limit) as u8).collect();
        for format in [P1379, PAIR, CASES] {
            refuses(&input, format, "line ");
        }
    }
}
