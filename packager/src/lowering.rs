//! Rewrites a stylesheet for the oldest browsers that the README promises, and minifies it.
//!
//! `light-dark()` follows the `color-scheme` that style/ sets, so it works only there, and not in
//! the art or from Rust. In `text-decoration`, only the colour may be a `var()`, and it comes last.

use anyhow::{Error, Result, anyhow, bail};
use lightningcss::declaration::DeclarationBlock;
use lightningcss::properties::custom::{TokenList, TokenOrValue, UnparsedProperty};
use lightningcss::properties::{Property, PropertyId};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Targets};
use lightningcss::values::color::CssColor;
use lightningcss::vendor_prefix::VendorPrefix;
use lightningcss::visitor::{Visit, VisitTypes, Visitor};

/// assets/page/too-old.js turns away anything older.
fn oldest_browsers() -> Targets {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    Targets::from(Browsers {
        chrome: version(108, 0),
        firefox: version(115, 0),
        safari: version(16, 4),
        ios_saf: version(16, 4),
        ..Browsers::default()
    })
}

/// `name` is the file that an error points to.
pub fn lower(name: &str, css: &str) -> Result<String> {
    let targets = oldest_browsers();
    let options = ParserOptions {
        filename: name.to_owned(),
        ..ParserOptions::default()
    };
    let mut sheet = StyleSheet::parse(css, options).map_err(|error| anyhow!("{error}"))?;
    sheet.visit(&mut DecorationColours)?;
    sheet.minify(MinifyOptions {
        targets,
        ..MinifyOptions::default()
    })?;
    let printed = sheet.to_css(PrinterOptions {
        minify: true,
        targets,
        ..PrinterOptions::default()
    })?;
    Ok(printed.code)
}

/// Safari needs `text-decoration` taken apart, which lightningcss does only if it has no `var()`.
/// So a `var()` at its end is moved to `text-decoration-color`.
struct DecorationColours;

impl<'i> Visitor<'i> for DecorationColours {
    type Error = Error;

    fn visit_types(&self) -> VisitTypes {
        VisitTypes::PROPERTIES
    }

    fn visit_declaration_block(&mut self, block: &mut DeclarationBlock<'i>) -> Result<()> {
        for list in [&mut block.declarations, &mut block.important_declarations] {
            for property in std::mem::take(list) {
                match property {
                    Property::Unparsed(shorthand) if is_decoration_with_var(&shorthand) => {
                        list.extend(split_off_colour(shorthand)?);
                    }
                    other => list.push(other),
                }
            }
        }
        Ok(())
    }
}

fn is_decoration_with_var(property: &UnparsedProperty) -> bool {
    matches!(property.property_id, PropertyId::TextDecoration(_))
        && (property.value.0.iter()).any(|token| matches!(token, TokenOrValue::Var(_)))
}

fn split_off_colour(mut shorthand: UnparsedProperty) -> Result<[Property; 2]> {
    let id = shorthand.property_id.clone();
    let colour = Property::Unparsed(UnparsedProperty {
        property_id: PropertyId::TextDecorationColor(VendorPrefix::None),
        value: TokenList(shorthand.value.0.pop().into_iter().collect()),
    });
    // Leaked, because a parsed property borrows its text for as long as the whole sheet lives.
    let rest: &str = Property::Unparsed(shorthand)
        .value_to_css_string(PrinterOptions::default())?
        .leak();
    match Property::parse_string(id, rest, ParserOptions::default()) {
        Ok(Property::TextDecoration(line, prefix)) if line.color == CssColor::CurrentColor => {
            Ok([Property::TextDecoration(line, prefix), colour])
        }
        _ => bail!("cannot lower `text-decoration: {rest}…` for Safari: write its longhands"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lowered(css: &str) -> String {
        lower("test.css", css).unwrap()
    }

    #[test]
    fn nesting_is_written_out() {
        assert_eq!(
            lowered("a { @media (width >= 40rem) { & b { top: 0 } } }"),
            "@media (width>=40rem){a b{top:0}}"
        );
    }

    #[test]
    fn a_colour_for_each_theme_becomes_variables() {
        assert_eq!(
            lowered("a { --ink: light-dark(#111, #eee) }"),
            "a{--ink:var(--lightningcss-light,#111)var(--lightningcss-dark,#eee)}"
        );
    }

    #[test]
    fn an_underline_with_a_variable_colour_is_taken_apart() {
        assert_eq!(
            lowered("a { text-decoration: underline 2px var(--gold) }"),
            "a{text-decoration:underline;text-decoration-thickness:2px;\
             -webkit-text-decoration-color:var(--gold);text-decoration-color:var(--gold)}"
        );
    }

    #[test]
    fn a_variable_that_is_not_the_colour_is_refused() {
        for value in ["var(--line) 2px", "underline red var(--thickness)"] {
            let error = lower("test.css", &format!("a {{ text-decoration: {value} }}"));
            assert!(error.unwrap_err().to_string().contains("longhands"));
        }
    }

    #[test]
    fn a_mistake_names_its_file() {
        let error = lower("home.css", "a { top: 0 } ..b { top: 0 }").unwrap_err();
        assert!(error.to_string().contains("home.css"), "{error}");
    }
}
