//! Puts the words and operators of a browser's GLSL into the Vulkan GLSL that naga reads.

use super::text::quote;
use crate::gpu::compiler::tokens::{Token, all};
use rustc_hash::FxHashSet;
use std::ops::Range;
use std::rc::Rc;
use std::slice::from_ref;

/// Ordinary names in a browser.
const KEYWORDS: [&str; 7] = ["buffer", "shared", "sample", "sampler", "restrict", "image1D", "image2D"];
const READS: [&str; 11] = [
    "texture",
    "textureLod",
    "textureGrad",
    "textureProj",
    "textureProjLod",
    "textureProjGrad",
    "textureOffset",
    "textureLodOffset",
    "textureSize",
    "texelFetch",
    "texelFetchOffset",
];
const CHANGES: [&str; 13] = ["=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", "++", "--"];
/// Those of [`CHANGES`] that have two operands.
const ASSIGNMENTS: &[&str] = CHANGES.split_at(11).0;
const PREFIXES: [&str; 6] = ["+", "-", "~", "!", "++", "--"];

type Functions = FxHashSet<Rc<str>>;

/// Drops what says how precise to be, and restates what naga knows by another name or in another form.
pub fn words(tokens: &[Token]) -> Vec<Token> {
    let (mut done, mut rest) = (Vec::<Token>::new(), tokens.iter().peekable());
    while let Some(token) = rest.next() {
        let next = rest.peek().copied();
        let text = match &*token.text {
            "precision" => {
                rest.find(|token| token.is(";"));
                continue;
            }
            "lowp" | "mediump" | "highp" => continue,
            "in" if done.last().into_iter().chain(next).any(|beside| beside.is("const")) => continue,
            "sampler2D" => "texture2D",
            "texture2D" => "texture",
            "texture2DLod" | "texture2DLodEXT" => "textureLod",
            // naga takes a lone vec4 for each of the columns.
            "mat2" | "mat2x2" if next.is_some_and(|next| next.is("(") && is_single(&next.inner)) => {
                "coinop_mat2"
            }
            // naga refuses a constant that is infinite.
            "0." | "0.0" | ".0" if done.last().is_some_and(|last| last.is("/")) => "coinop_zero",
            word if KEYWORDS.contains(&word) => &format!("{word}_"),
            word => word,
        };
        done.push(Token { inner: words(&token.inner), ..Token::new(text, token.line) });
        let restated = match &done[..] {
            [.., keyword, name, members] if keyword.is("struct") && members.is("{") => {
                let has_variables = next.is_some_and(|next| !next.is(";"));
                let template = if has_variables { "struct $ { $ }; $" } else { "struct $ { $ }" };
                Some((
                    3,
                    quote(template, keyword, &[from_ref(name), &one_by_one(&members.inner), from_ref(name)]),
                ))
            }
            // naga's `continue` would skip the condition.
            [.., keyword, body, _, condition, _] if keyword.is("do") && body.is("{") && token.is(";") => {
                let template = "for (bool coinop_first = true; coinop_first || $; coinop_first = false) $";
                Some((5, quote(template, keyword, &[from_ref(condition), from_ref(body)])))
            }
            _ => None,
        };
        if let Some((count, tokens)) = restated {
            done.splice(done.len() - count.., tokens);
        }
    }
    done
}

/// Gives each member of a struct its own declaration.
fn one_by_one(members: &[Token]) -> Vec<Token> {
    let declarations = members.split_inclusive(|token| token.is(";"));
    let restate = |kind: &Token, token: &Token| {
        if token.is(",") {
            quote("; $", token, &[&[Token::new(&kind.text, token.line)]])
        } else {
            vec![token.clone()]
        }
    };
    declarations.flat_map(|all| all.iter().flat_map(move |token| restate(&all[0], token))).collect()
}

/// Goes through the body of each function.
pub fn bodies(tokens: &mut [Token], functions: &Functions) {
    for place in 3..tokens.len() {
        if let [.., kind, _, parameters, body] = &mut tokens[..=place]
            && parameters.is("(")
            && body.is("{")
        {
            // naga doesn't turn a whole number into the float that a function returns.
            let returns_float = kind.is("float");
            mend(body, functions, returns_float);
        }
    }
}

fn mend(group: &mut Token, functions: &Functions, returns_float: bool) {
    // It may be an array's size, which has to stay a constant.
    let may_be_size = group.is("[") && !all(&group.inner).any(|token| token.is("."));
    let tokens = &mut group.inner;
    tokens.iter_mut().for_each(|token| mend(token, functions, returns_float));
    // Each wraps its operands in a new group, so those that bind tightest go first.
    for sign in ["(", "%", "&&", "||", "return"] {
        let mut place = 0;
        while let Some(token) = tokens.get(place) {
            let change = match sign {
                _ if !token.is(sign) => None,
                "%" if !may_be_size => remainder(tokens, place),
                "&&" | "||" => short_circuit(tokens, place, functions),
                "return" if returns_float => converted(tokens, place),
                "(" => sampled(tokens, place, functions),
                _ => None,
            };
            place += 1;
            if let Some((range, new)) = change {
                place = range.start + new.len();
                tokens.splice(range, new);
            }
        }
    }
}

/// A range of tokens, and what takes its place.
type Change = Option<(Range<usize>, Vec<Token>)>;

/// Here a picture and its sampler are apart, and only the picture can be passed to a function.
fn sampled(tokens: &[Token], place: usize, functions: &Functions) -> Change {
    let name =
        tokens[..place].last().filter(|name| name.is_among(&READS) && !functions.contains(&name.text))?;
    let arguments = &tokens[place].inner;
    let (picture, rest) = arguments.split_at(arguments.iter().position(|token| token.is(","))?);
    Some((place..place + 1, quote("(sampler2D($, coinop_sampler) $)", name, &[picture, rest])))
}

/// naga has no remainder of a vector and a scalar.
fn remainder(tokens: &[Token], place: usize) -> Change {
    let is_unary = |at: usize| tokens[..at].last().is_some_and(|before| before.is_among(&["*", "/"]));
    let start = operand_start(tokens, place, |at| {
        is_operand(&tokens[at]) || tokens[at].is_among(&["*", "/", "~"]) || tokens[at].is("-") && is_unary(at)
    });
    let prefixes = tokens[place + 1..].iter().take_while(|token| token.is_among(&PREFIXES)).count();
    let end =
        place + 1 + prefixes + tokens[place + 1 + prefixes..].iter().take_while(|it| is_operand(it)).count();
    let operands = [&tokens[start..place], &tokens[place + 1..end]];
    Some((start..end, quote("coinop_remainder($, $)", &tokens[place], &operands)))
}

/// naga works out both sides of `&&` and `||`, which matters when the second changes something.
fn short_circuit(tokens: &[Token], place: usize, functions: &Functions) -> Change {
    let sign = &tokens[place];
    let is_inside = |token: &Token| {
        let is_looser = token.is_among(&[",", ";", "{", "?", ":"]) || token.is_among(ASSIGNMENTS);
        !(is_looser || sign.is("&&") && token.is_among(&["||", "^^"]))
    };
    let end =
        place + 1 + tokens[place + 1..].iter().take_while(|it| is_inside(it) && !it.is(&sign.text)).count();
    let second = &tokens[place + 1..end];
    all(second).find(|token| token.is_among(&CHANGES) || functions.contains(&token.text))?;
    let start = operand_start(tokens, place, |at| is_inside(&tokens[at]));
    let template = if sign.is("&&") { "($ ? $ : false)" } else { "($ ? true : $)" };
    Some((start..end, quote(template, sign, &[&tokens[start..place], second])))
}

fn converted(tokens: &[Token], place: usize) -> Change {
    let end = place + tokens[place..].iter().position(|token| token.is(";"))?;
    let value = Some(&tokens[place + 1..end]).filter(|value| !value.is_empty())?;
    Some((
        place..end + 1,
        quote(
            "{ float coinop_value = ($); $ coinop_value; }",
            &tokens[place],
            &[value, from_ref(&tokens[place])],
        ),
    ))
}

/// Goes back from `end` over the tokens that belong, as far as the start of their statement.
fn operand_start(tokens: &[Token], end: usize, belongs: impl Fn(usize) -> bool) -> usize {
    let ends_header = |at: usize| {
        tokens[at].is_among(&["return", "else", "do", "case"])
            || tokens[..at].last().is_some_and(|before| before.is_among(&["if", "for", "while"]))
    };
    (0..end).rfind(|&at| !belongs(at) || ends_header(at)).map_or(0, |at| at + 1)
}

fn is_operand(token: &Token) -> bool {
    token.is_among(&["(", "[", "++", "--"])
        || token.text.starts_with(|first: char| first.is_alphanumeric() || first == '_' || first == '.')
}

fn is_single(arguments: &[Token]) -> bool {
    !arguments.iter().any(|token| token.is(","))
}
