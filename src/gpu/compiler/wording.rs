//! naga's errors in the words of the person who wrote the shader, without its handles and its own names for things.

use super::Mistake;
use std::error::Error;
use wgpu::naga::front::glsl::{ErrorKind, ExpectedToken, ParseErrors, TokenValue};
use wgpu::naga::valid::{ExpressionError, FunctionError, ValidationError};
use wgpu::naga::{self, BinaryOperator, Scalar, Span, TypeInner, VectorSize, WithSpan};

const MISFIT: &str = "this operation can't be done on values of these types";
const SIGNS: [(TokenValue, &str); 12] = [
    (TokenValue::Semicolon, "';'"),
    (TokenValue::Comma, "','"),
    (TokenValue::Colon, "':'"),
    (TokenValue::Assign, "'='"),
    (TokenValue::LeftParen, "'('"),
    (TokenValue::RightParen, "')'"),
    (TokenValue::LeftBrace, "'{'"),
    (TokenValue::RightBrace, "'}'"),
    (TokenValue::RightBracket, "']'"),
    (TokenValue::While, "'while'"),
    (TokenValue::Case, "'case'"),
    (TokenValue::Default, "'default'"),
];

pub fn of_wgsl(error: &naga::front::wgsl::ParseError, text: &str) -> Mistake {
    let mut pieces = vec![error.message()];
    for piece in error.labels().map(|(_, label)| label).chain(error.notes()) {
        if pieces.iter().all(|earlier| !earlier.contains(piece)) {
            pieces.push(piece);
        }
    }
    Mistake::at(error.labels().map(|(span, _)| span), text, plain(&pieces.join("; ")))
}

pub fn of_glsl(errors: &ParseErrors, text: &str) -> Mistake {
    // The rest mostly follow from the first.
    let Some(error) = errors.errors.first() else { return Mistake::at([], text, errors.to_string()) };
    let found = error.meta.to_range().and_then(|range| text.get(range)).unwrap_or_default();
    let cause = match &error.kind {
        ErrorKind::InvalidToken(_, wanted) => format!("expected {}, found '{found}'", expected(wanted)),
        ErrorKind::PreprocessorError(_) => "there is a number that GLSL can't read".into(),
        ErrorKind::UnsupportedMatrixWithTwoRowsInStd140 { .. } => {
            "a struct can't have a matrix of two rows here. Keep a vec4, and make a mat2 of it".into()
        }
        ErrorKind::UnknownVariable(name) => format!("'{name}' isn't declared"),
        ErrorKind::SemanticError(cause)
            if cause.ends_with("left hand side") || cause.ends_with("LHS position") =>
        {
            "this can't be assigned to".into()
        }
        ErrorKind::SemanticError(cause) if cause.starts_with("Unknown function") => {
            format!("{} takes these arguments", cause.replacen("Unknown", "no", 1))
        }
        ErrorKind::SemanticError(cause) if cause.starts_with("Can't resolve type") => MISFIT.into(),
        other => plain(&other.to_string()),
    };
    Mistake::at([error.meta], text, cause)
}

fn expected(wanted: &[ExpectedToken]) -> String {
    if wanted.iter().any(|token| matches!(token, ExpectedToken::FloatLiteral)) {
        return "an expression".into();
    }
    if wanted.iter().any(|token| matches!(token, ExpectedToken::Eof)) {
        return "a declaration".into();
    }
    let spelt = wanted.iter().filter_map(|token| match token {
        ExpectedToken::Token(value) => {
            SIGNS.iter().find(|(sign, _)| sign == value).map(|(_, it)| (*it).into())
        }
        ExpectedToken::Identifier => Some("a name".into()),
        other => Some(other.to_string()),
    });
    spelt.collect::<Vec<String>>().join(" or ")
}

pub fn of_validator(error: &WithSpan<ValidationError>, text: &str) -> Mistake {
    // Each cause and each span lies inside the one before, and the outer ones say only "is invalid".
    let causes = std::iter::successors(Some(error.as_inner() as &dyn Error), |&error| error.source());
    let cause = causes.last().map(innermost).unwrap_or_default();
    let spans: Vec<Span> = error.spans().map(|(span, _)| *span).collect();
    Mistake::at(spans.into_iter().rev(), text, cause)
}

fn innermost(error: &(dyn Error + 'static)) -> String {
    match (error.downcast_ref(), error.downcast_ref()) {
        (Some(FunctionError::InvalidReturnType { .. }), _) => {
            "this isn't the type that the function returns".into()
        }
        (Some(FunctionError::InvalidStoreTypes { .. }), _) => {
            "this value isn't of the type that is needed".into()
        }
        (Some(FunctionError::InvalidStorePointer(_)), _) => "this can't be assigned to".into(),
        (_, Some(ExpressionError::InvalidUnaryOperandType(..) | ExpressionError::InvalidIndexType(_))) => {
            MISFIT.into()
        }
        (_, Some(ExpressionError::InvalidBinaryOperandTypes { op, lhs_type, rhs_type, .. })) => {
            plain(&format!("there is no '{}' between {lhs_type:?} and {rhs_type:?}", sign(*op)))
        }
        _ => plain(&error.to_string()),
    }
}

fn sign(operator: BinaryOperator) -> &'static str {
    match operator {
        BinaryOperator::Add => "+",
        BinaryOperator::Subtract => "-",
        BinaryOperator::Multiply => "*",
        BinaryOperator::Divide => "/",
        BinaryOperator::Modulo => "%",
        BinaryOperator::Equal => "==",
        BinaryOperator::NotEqual => "!=",
        BinaryOperator::Less => "<",
        BinaryOperator::LessEqual => "<=",
        BinaryOperator::Greater => ">",
        BinaryOperator::GreaterEqual => ">=",
        BinaryOperator::And => "&",
        BinaryOperator::ExclusiveOr => "^",
        BinaryOperator::InclusiveOr => "|",
        BinaryOperator::LogicalAnd => "&&",
        BinaryOperator::LogicalOr => "||",
        BinaryOperator::ShiftLeft => "<<",
        BinaryOperator::ShiftRight => ">>",
    }
}

/// Names the types that `cause` dumps, and drops its handles, such as `[12]`.
fn plain(cause: &str) -> String {
    let mut cause = cause.to_owned();
    let sizes = [VectorSize::Bi, VectorSize::Tri, VectorSize::Quad];
    let scalars = [
        (Scalar::F32, "float", ""),
        (Scalar::I32, "int", "i"),
        (Scalar::U32, "uint", "u"),
        (Scalar::BOOL, "bool", "b"),
    ];
    for (scalar, name, letter) in scalars {
        let mut call = |inner: TypeInner, name: &str| cause = cause.replace(&format!("{inner:?}"), name);
        call(TypeInner::Scalar(scalar), name);
        for size in sizes {
            call(TypeInner::Vector { size, scalar }, &format!("{letter}vec{}", size as u8));
            for rows in sizes {
                call(
                    TypeInner::Matrix { columns: size, rows, scalar },
                    &format!("mat{}x{}", size as u8, rows as u8),
                );
            }
        }
    }
    let is_handle =
        |word: &&str| word.strip_prefix('[').is_some_and(|rest| rest.starts_with(char::is_numeric));
    cause.split_whitespace().filter(|word| !is_handle(word)).collect::<Vec<_>>().join(" ")
}
