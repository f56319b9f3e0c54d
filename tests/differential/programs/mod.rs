//! Writes a well-typed rule file and an input for it from a seed. Every loop is bounded, so every program ends.
//!
//! Code is written from *templates*, in which `<int>` stands for any number, `<=int>` for a variable that can be given
//! one, and so on; see [`Writer::hole`]. A template whose holes cannot be filled where it stands is passed over.

mod declarations;
mod input;
mod statements;
mod values;

use crate::dice::Dice;

/// The most passes that the loops around any piece of code may make between them.
const MOST_PASSES: usize = 6000;

/// What a program is mostly about.
#[derive(Clone, Copy, PartialEq)]
enum Theme {
    Values,
    Stencils,
    Movers,
    Searches,
}

#[derive(Clone)]
struct Variable {
    name: String,
    ty: String,
    can_change: bool,
}

/// Everything that depends on where the code stands.
#[derive(Clone)]
struct Context {
    variables: Vec<Variable>,
    /// What may not be done here, by the names that `<if ...>` tests.
    forbidden: Vec<String>,
    /// How many times the code may run.
    passes: usize,
    /// How much deeper expressions and statements may nest.
    value_depth: usize,
    block_depth: usize,
}

struct Writer {
    dice: Dice,
    theme: Theme,
    context: Context,
    cells: usize,
    names: usize,
}

/// Gives the rule file and its input.
pub fn generate(seed: u64) -> (String, String) {
    let mut dice = Dice::new(seed);
    let theme =
        dice.pick(&[Theme::Values, Theme::Stencils, Theme::Stencils, Theme::Movers, Theme::Movers, Theme::Searches]);
    let input = input::Input::new(&mut dice, theme);
    let context = Context { variables: Vec::new(), forbidden: Vec::new(), passes: 1, value_depth: 2, block_depth: 2 };
    let mut writer = Writer { dice, theme, context, cells: input.most_cells, names: 0 };
    (writer.file(&input), input.text)
}

impl Writer {
    /// Fills one of the templates, which are a line each, or gives nothing if none fits here.
    fn one_of(&mut self, templates: &str) -> Option<String> {
        let mut templates: Vec<_> = templates.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        while !templates.is_empty() {
            let template = templates.swap_remove(self.dice.below(templates.len()));
            if let Some(code) = self.fill(template) {
                return Some(code);
            }
        }
        None
    }

    /// `$x`, `$y` and `$z` become new names, and `;;` a line end. What the holes declare or forbid lasts to the end of
    /// the template, or to `<end>`.
    fn fill(&mut self, template: &str) -> Option<String> {
        self.names += 1;
        let template = ["x", "y", "z"].iter().fold(template.replace(";;", "\n"), |template, name| {
            template.replace(&format!("${name}"), &format!("{name}{}", self.names))
        });
        let (mut outer, mut code, mut rest) = (self.context.clone(), String::new(), template.as_str());
        // A comparison has a space after its `<`, or is `<= `.
        let opens_hole = |text: &str| !text.starts_with("< ") && !text.starts_with("<= ");
        while let Some(open) = rest.match_indices('<').map(|(at, _)| at).find(|&at| opens_hole(&rest[at..])) {
            let close = open + rest[open..].find('>').expect("a hole is closed");
            code += &rest[..open];
            match rest[open + 1..close].split(' ').collect::<Vec<_>>()[..] {
                ["end"] => self.context = outer.clone(),
                ["lasting", name, ty, how] => outer.variables.push(Variable::new(name, ty, how == "var")),
                ref words => match self.hole(words) {
                    Some(filling) => code += &filling,
                    None => {
                        self.context = outer;
                        return None;
                    }
                },
            }
            rest = &rest[close + 1..];
        }
        self.context = outer;
        Some(code + rest)
    }

    /// - `<TYPE>` is a value, `<@TYPE>` a variable, `<=TYPE>` one that can change, and `<a|b>` one of those words.
    /// - `<let NAME TYPE>` and `<var NAME TYPE>` note a variable, and `<lasting NAME TYPE let>` one that outlives the
    ///   template.
    /// - `<if WHAT>` fits only where that is allowed, and `<no WHAT>` and `<allow WHAT>` set that. `<pure>` forbids
    ///   every effect, and `<rare>` seldom fits.
    /// - `<times N>` and `<times board>` note a loop. `<block>` is some statements.
    fn hole(&mut self, words: &[&str]) -> Option<String> {
        match *words {
            [how @ ("let" | "var"), name, ty] => self.context.variables.push(Variable::new(name, ty, how == "var")),
            ["if", ref all @ ..] => all.iter().all(|what| self.allows(what)).then_some(())?,
            ["no", ref all @ ..] => self.context.forbidden.extend(all.iter().map(|what| what.to_string())),
            ["allow", ref all @ ..] => self.context.forbidden.retain(|what| !all.contains(&what.as_str())),
            ["pure"] => return self.hole(&["no", "change", "print", "random", "break"]),
            ["rare"] => self.dice.percent(12).then_some(())?,
            ["times", count] => {
                self.context.passes *= count.parse().unwrap_or(self.cells);
                (self.context.passes <= MOST_PASSES).then_some(())?;
            }
            ["block"] => return self.block(),
            [word] if word.contains('|') => {
                return Some(self.dice.pick(&word.split('|').collect::<Vec<_>>()).to_owned());
            }
            [word] if word.starts_with(['@', '=']) => return self.variable(&word[1..], word.starts_with('=')),
            [ty] => return self.value(ty),
            _ => panic!("no hole is written {words:?}"),
        }
        Some(String::new())
    }

    fn allows(&self, what: &str) -> bool {
        !self.context.forbidden.iter().any(|forbidden| forbidden == what)
    }

    /// The innermost variable is the likeliest.
    fn variable(&mut self, ty: &str, to_change: bool) -> Option<String> {
        let fits =
            |variable: &&Variable| variable.ty == ty && (!to_change || variable.can_change && self.allows("change"));
        let names: Vec<_> = self.context.variables.iter().filter(fits).map(|variable| variable.name.clone()).collect();
        let last = names.last()?.clone();
        Some(if self.dice.percent(35) { last } else { self.dice.pick(&names) })
    }
}

impl Variable {
    fn new(name: &str, ty: &str, can_change: bool) -> Self {
        Variable { name: name.to_owned(), ty: ty.to_owned(), can_change }
    }
}
