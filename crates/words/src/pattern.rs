//! The part of Fluent that the page can carry out: text, values, and choices made on a value.

use anyhow::{Result, bail, ensure};
use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;

use crate::variable::{Kind, Variable};

pub(crate) type Pattern = Vec<Piece>;

#[cfg_attr(not(feature = "text"), expect(dead_code))]
pub(crate) enum Piece {
    Text(String),
    Value {
        variable: Variable,
        capitalised: bool,
        /// For the `Intl` formatter of its kind.
        options: Vec<(String, String)>,
    },
    Choice {
        variable: Variable,
        cases: Vec<(String, Pattern)>,
        /// The place of the default among the cases.
        otherwise: usize,
    },
}

/// Each function, and the kind of value that it takes.
pub(crate) const FUNCTIONS: [(&str, Kind); 4] =
    [("NUMBER", Kind::Number), ("DATETIME", Kind::Date), ("LIST", Kind::List), ("CAPITALISE", Kind::Phrase)];

pub(crate) fn read(pattern: &ast::Pattern<&str>) -> Result<Pattern> {
    let piece = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Ok(Piece::Text((*value).to_owned())),
        PatternElement::Placeable { expression: Expression::Inline(expression) } => inline(expression),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            choice(selector, variants)
        }
    };
    pattern.elements.iter().map(piece).collect()
}

/// Every piece, those inside choices included.
pub(crate) fn pieces(pattern: &Pattern) -> Vec<&Piece> {
    let mut all = Vec::new();
    for piece in pattern {
        all.push(piece);
        if let Piece::Choice { cases, .. } = piece {
            all.extend(cases.iter().flat_map(|(_, pattern)| pieces(pattern)));
        }
    }
    all
}

/// The variables that a pattern uses, in the order of their names. That is the order of a phrase's
/// values, so rewording a message cannot change it.
pub(crate) fn variables(pattern: &Pattern) -> Vec<&Variable> {
    let mut variables = Vec::new();
    for piece in pieces(pattern) {
        if let Piece::Value { variable, .. } | Piece::Choice { variable, .. } = piece {
            variables.push(variable);
        }
    }
    variables.sort();
    variables.dedup();
    variables
}

fn inline(expression: &InlineExpression<&str>) -> Result<Piece> {
    let (function, value, named) = match expression {
        InlineExpression::StringLiteral { .. } => return Ok(Piece::Text(literal(expression)?)),
        InlineExpression::FunctionReference { id, arguments } if arguments.positional.len() == 1 => {
            (Some(id.name), &arguments.positional[0], &arguments.named[..])
        }
        _ => (None, expression, &[][..]),
    };
    let InlineExpression::VariableReference { id } = value else {
        bail!("only a $variable, a function of one, or a quoted string can go between braces");
    };
    let variable = Variable::shown(id.name)?;
    if let Some(function) = function {
        ensure!(FUNCTIONS.contains(&(function, variable.kind())), "{function}() cannot be used on ${}", id.name);
    }
    let options = named.iter().map(|option| Ok((option.name.name.to_owned(), literal(&option.value)?)));
    Ok(Piece::Value { variable, capitalised: function == Some("CAPITALISE"), options: options.collect::<Result<_>>()? })
}

fn literal(expression: &InlineExpression<&str>) -> Result<String> {
    match expression {
        InlineExpression::StringLiteral { value } => Ok(unescape_unicode_to_string(value).into_owned()),
        InlineExpression::NumberLiteral { value } => Ok((*value).to_owned()),
        _ => bail!("an option must be a number or a quoted string"),
    }
}

fn choice(selector: &InlineExpression<&str>, variants: &[ast::Variant<&str>]) -> Result<Piece> {
    let InlineExpression::VariableReference { id } = selector else { bail!("a choice must be made on a $variable") };
    let case = |variant: &ast::Variant<&str>| {
        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
        Ok((key.to_owned(), read(&variant.value)?))
    };
    Ok(Piece::Choice {
        variable: Variable::chosen_on(id.name)?,
        cases: variants.iter().map(case).collect::<Result<_>>()?,
        otherwise: variants.iter().position(|variant| variant.default).unwrap_or_default(),
    })
}
