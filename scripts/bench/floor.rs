//! The least that any solution must do: start, read stdin and print a line.

use std::io::Read;

fn main() {
    let mut input = Vec::new();
    std::io::stdin().read_to_end(&mut input).unwrap();
    println!("{}", input.len());
}
