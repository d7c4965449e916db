//! The usual causes in words. Each Chinese name is as `testdata/README.md` has it.

pub const NOT_SHORTEST: &str = "in A* or IDA*, an estimate that is too high (估价函数高估);\n\
    in A*, closing a board when it is queued (入队时就判重);\n\
    in any search, wrongly taking a board as seen, as by a hash collision (判重误判)";
pub const ROW_WRAP: &str = "a move that wraps around a row (左右移动跨行)";
pub const DEPTH_CAP: &str = "a depth cap or too small an array (深度上限太小，数组开小);\n\
    a hash collision, or a hash table that drops chains (判重误判，哈希表断链)";
/// `DEPTH_CAP` without the collision, to go with `NOT_SHORTEST`, which names that too.
pub const CAP_OR_CHAINS: &str = "a depth cap or too small an array (深度上限太小，数组开小);\n\
    a hash table that drops chains (哈希表断链)";
pub const SOLVED: &str = "no test of whether the start is the goal (没有特判起点即终点)";
pub const LEADING_ZERO: &str = "reading the board as a number, which loses that cell (丢失前导零)";
pub const UNREACHABLE: &str = "no parity test before the search (没有用逆序对的奇偶性判无解);\n\
    no way to end with -1, or a table that fails once it is full (没有判无解，哈希表断链)";
pub const CARRIAGE_RETURN: &str = "taking \\r for a cell (把回车符当成数据)";
pub const LAST_CHARACTER: &str = "dropping the last character unseen (假定文末有换行)";
pub const NO_CASES: &str = "reading a case before looking at the count (没有考虑零组数据)";
pub const STATE_KEPT: &str = "something kept from the case before (多测不清空，沿用上一组的目标)";
pub const EXTRA_OUTPUT: &str = "a prompt, debug output, or going on after the answer (多余的输出)";
pub const NEVER_SET: &str = "a local variable that is read before it is set (局部变量未初始化)";

/// Of answers that all have the same number of `extra_moves`.
pub fn counting(extra_moves: i64) -> String {
    let name = if extra_moves.abs() == 1 { "步数差一" } else { "步数算错" };
    let count = "the first count, the test against the bound, or the sum where two searches meet";
    let estimate = "in IDA*, an estimate that is too high, as when it counts the blank \
        (估价函数高估，估价函数算上了空格)";
    match extra_moves > 0 {
        true => format!("{count} ({name});\n{estimate}"),
        false => format!("{count} ({name})"),
    }
}

pub fn usually(cause: &str, seen: &str) -> String {
    format!("{seen}.\nUsual cause: {cause}")
}

#[cfg(test)]
mod tests {
    use crate::program::Checkout;

    #[test]
    fn each_chinese_name_is_in_the_manual() {
        let manual =
            std::fs::read_to_string(Checkout::this().root.join("testdata/README.md")).unwrap();
        let texts = include_str!("cause.rs").split(|c: char| c.is_ascii() || !c.is_alphabetic());
        let names: Vec<_> = texts.filter(|text| !text.is_empty()).collect();
        assert!(names.len() >= 15);
        names.iter().for_each(|name| assert!(manual.contains(name), "{name}"));
    }
}
