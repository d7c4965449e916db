//! The comment in which a Python source names its encoding, as PEP 263 has it.

/// It is the first line, or the second after one with no code.
pub fn is_in(source: &str) -> bool {
    let source = source.replace("\r\n", "\n");
    let lines = source.split(['\n', '\r']).map(|line| line.trim_start_matches([' ', '\t', '\x0c']));
    lines.take(2).take_while(|line| line.is_empty() || line.starts_with('#')).any(names_an_encoding)
}

fn names_an_encoding(comment: &str) -> bool {
    let is_in_a_name = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    let mut values = comment.split("coding").filter_map(|rest| rest.strip_prefix([':', '=']));
    values.any(|value| value.trim_start_matches([' ', '\t']).starts_with(is_in_a_name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_that_python_takes_counts() {
        for source in [
            "#coding:gbk",
            "# -*- coding: gbk -*-\r\n",
            " \t\x0c# vim: set fileencoding=\tcp936 :",
            "# 八数码, coding style, coding=936",
            "#!/usr/bin/python3\r\n# coding: gbk",
            " \n# coding: gbk",
            "#\r# coding: gbk\r",
        ] {
            assert!(is_in(source), "{source:?}");
        }
    }

    #[test]
    fn what_python_takes_for_a_plain_comment_does_not() {
        for source in [
            "\n\n# coding: gbk",
            "#\r#\r# coding: gbk",
            "import sys\n# coding: gbk",
            "import sys # coding: gbk",
            "# coding : gbk",
            "# coding：gbk",
            "# Coding: gbk",
            "# coding: 广搜",
            "# coding:\ngbk",
        ] {
            assert!(!is_in(source), "{source:?}");
        }
    }
}
