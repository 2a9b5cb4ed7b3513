//! The arithmetic of an `#if`.

use crate::gpu::compiler::Mistake;
use crate::gpu::compiler::tokens::{Token, nest};

type Operator = (&'static str, fn(i64, i64) -> Option<i64>);

/// From those that bind least.
const LEVELS: [&[Operator]; 10] = [
    &[("||", |a, b| Some((a != 0 || b != 0).into()))],
    &[("&&", |a, b| Some((a != 0 && b != 0).into()))],
    &[("|", |a, b| Some(a | b))],
    &[("^", |a, b| Some(a ^ b))],
    &[("&", |a, b| Some(a & b))],
    &[("==", |a, b| Some((a == b).into())), ("!=", |a, b| Some((a != b).into()))],
    &[
        ("<", |a, b| Some((a < b).into())),
        (">", |a, b| Some((a > b).into())),
        ("<=", |a, b| Some((a <= b).into())),
        (">=", |a, b| Some((a >= b).into())),
    ],
    &[("<<", |a, b| a.checked_shl(b.try_into().ok()?)), (">>", |a, b| a.checked_shr(b.try_into().ok()?))],
    &[("+", i64::checked_add), ("-", i64::checked_sub)],
    &[("*", i64::checked_mul), ("/", i64::checked_div), ("%", i64::checked_rem)],
];

/// `tokens` have had their macros expanded.
pub fn holds(directive: &Token, tokens: Vec<Token>) -> Result<bool, Mistake> {
    let mistake = || directive.mistake(format!("#{} needs an expression of whole numbers", directive.text));
    Ok(whole(&nest(tokens)?).ok_or_else(mistake)? != 0)
}

fn whole(mut tokens: &[Token]) -> Option<i64> {
    binary(&mut tokens, &LEVELS).filter(|_| tokens.is_empty())
}

fn binary(tokens: &mut &[Token], levels: &[&[Operator]]) -> Option<i64> {
    let [operators, tighter @ ..] = levels else { return operand(tokens) };
    let mut value = binary(tokens, tighter)?;
    while let Some((_, apply)) =
        operators.iter().find(|(sign, _)| tokens.first().is_some_and(|it| it.is(sign)))
    {
        tokens.split_off_first();
        value = apply(value, binary(tokens, tighter)?)?;
    }
    Some(value)
}

fn operand(tokens: &mut &[Token]) -> Option<i64> {
    let token = tokens.split_off_first()?;
    match &*token.text {
        "(" => whole(&token.inner),
        "+" => operand(tokens),
        "-" => operand(tokens)?.checked_neg(),
        "~" => Some(!operand(tokens)?),
        "!" => Some((operand(tokens)? == 0).into()),
        word if token.is_word() => Some((word == "true").into()),
        number => {
            let digits = number.trim_end_matches(['u', 'U']);
            digits.strip_prefix("0x").map_or(digits.parse(), |digits| i64::from_str_radix(digits, 16)).ok()
        }
    }
}
