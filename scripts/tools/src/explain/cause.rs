//! The usual causes, in words.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cause {
    usual: &'static str,
    /// As `testdata/README.md` has it.
    chinese: &'static str,
}

const fn cause(usual: &'static str, chinese: &'static str) -> Cause {
    Cause { usual, chinese }
}

pub const COUNTING: Cause =
    cause("counting from 1, or from another wrong start", "步数从 1 开始数");
pub const NOT_SHORTEST: Cause = cause(
    "an estimate that is too high, or a board closed when it is queued",
    "估价函数高估，入队时就判重",
);
pub const ROW_WRAP: Cause = cause("a move that wraps around a row", "左右移动跨行");
pub const DEPTH_CAP: Cause =
    cause("a depth cap, or an array that is too small", "深度上限太小，数组开小");
pub const OUTGROWN: Cause = cause(
    "a depth cap, an array that is too small, or a hash table that drops chains",
    "深度上限太小，数组开小，哈希表断链",
);
pub const SOLVED: Cause = cause("no test of whether the start is the goal", "没有特判起点即终点");
pub const LEADING_ZERO: Cause =
    cause("reading the board as a number, which loses that cell", "丢失前导零");
pub const PARITY: Cause =
    cause("a parity test that is reversed, or made for another goal", "逆序对奇偶性判反");
pub const UNREACHABLE: Cause =
    cause("no way to end with -1, or a table that fails once it is full", "没有判无解，哈希表断链");
pub const LINE_END: Cause = cause("taking the line end for a cell", "把换行符当成数据");
pub const CARRIAGE_RETURN: Cause = cause("taking \\r for a cell", "把回车符当成数据");
pub const LAST_CHARACTER: Cause = cause("dropping the last character unseen", "假定文末有换行");
pub const NO_CASES: Cause = cause("reading a case before looking at the count", "没有考虑零组数据");
pub const STATE_KEPT: Cause =
    cause("something kept from the case before", "多测不清空，沿用上一组的目标");
pub const DEBUG_OUTPUT: Cause =
    cause("debug output or a prompt; print only the number", "多余的输出");
pub const WRONG_GOAL: Cause = cause("the goal of another judge", "目标状态写错");

impl Cause {
    /// A note: what was seen, and then this cause.
    pub fn after(self, seen: &str) -> String {
        format!("{seen}.\nUsual cause: {} ({})", self.usual, self.chinese)
    }
}

#[cfg(test)]
mod tests {
    use crate::program::Checkout;

    #[test]
    fn each_chinese_name_is_in_the_manual() {
        let manual =
            std::fs::read_to_string(Checkout::this().root.join("testdata/README.md")).unwrap();
        let texts = include_str!("cause.rs").split("impl Cause").next().unwrap().split('"');
        let names: Vec<_> =
            texts.filter(|text| !text.is_ascii()).flat_map(|t| t.split('，')).collect();
        assert!(names.len() >= 15);
        names.iter().for_each(|name| assert!(manual.contains(name), "{name}"));
    }
}
