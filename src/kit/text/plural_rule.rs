//! The C expression in a gettext file's `Plural-Forms`, which picks the form for a number.

/// What a binary operator does. `None` is a division by zero.
type Operation = fn(u64, u64) -> Option<u64>;

/// The binary operators that gettext's rules use, from the loosest to the tightest.
const OPERATORS: [&[(&str, Operation)]; 5] = [
    &[("||", |a, b| Some((a != 0 || b != 0).into()))],
    &[("&&", |a, b| Some((a != 0 && b != 0).into()))],
    &[("==", |a, b| Some((a == b).into())), ("!=", |a, b| Some((a != b).into()))],
    &[
        ("<=", |a, b| Some((a <= b).into())),
        (">=", |a, b| Some((a >= b).into())),
        ("<", |a, b| Some((a < b).into())),
        (">", |a, b| Some((a > b).into())),
    ],
    &[("%", u64::checked_rem), ("/", u64::checked_div)],
];

/// The index of the form for `count`, unless the rule is malformed.
pub fn form(rule: &str, count: u64) -> Option<usize> {
    let mut reader = Reader { rest: rule, count };
    let form = reader.conditional()?;
    reader.rest.trim().is_empty().then_some(form as usize)
}

/// Works an expression out as it reads it.
struct Reader<'a> {
    rest: &'a str,
    count: u64,
}

impl Reader<'_> {
    fn conditional(&mut self) -> Option<u64> {
        let condition = self.binary(0)?;
        if !self.skip("?") {
            return Some(condition);
        }
        let if_true = self.conditional()?;
        let if_false = self.skip(":").then(|| self.conditional())??;
        Some(if condition != 0 { if_true } else { if_false })
    }

    fn binary(&mut self, level: usize) -> Option<u64> {
        let Some(operators) = OPERATORS.get(level) else { return self.operand() };
        let mut value = self.binary(level + 1)?;
        while let Some((_, operation)) = operators.iter().find(|(sign, _)| self.skip(sign)) {
            value = operation(value, self.binary(level + 1)?)?;
        }
        Some(value)
    }

    fn operand(&mut self) -> Option<u64> {
        if self.skip("n") {
            return Some(self.count);
        }
        if self.skip("(") {
            return self.conditional().filter(|_| self.skip(")"));
        }
        let digits = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        let number;
        (number, self.rest) = self.rest.split_at(digits);
        number.parse().ok()
    }

    /// Passes over `sign` if it comes next.
    fn skip(&mut self, sign: &str) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(sign).inspect(|rest| self.rest = rest).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rules_pick_their_forms_and_malformed_ones_pick_none() {
        let polish = "(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2)";
        assert_eq!([1, 2, 5, 12, 21, 22].map(|n| form(polish, n)), [0, 1, 2, 2, 2, 1].map(Some));
        assert_eq!([0, 1, 2].map(|n| form("n > 1", n)), [0, 0, 1].map(Some));
        assert_eq!(["", "n %", "n % 0", "(n", "n ? 1", "n n"].map(|it| form(it, 1)), [None; 6]);
    }
}
